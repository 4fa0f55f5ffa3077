//! A shrinking set of indices that finds its next member in O(log₆₄ n).

/// A bit for each index, under levels that have a bit for each non-zero word below.
pub struct Remaining {
    levels: Vec<Vec<u64>>,
}

impl Remaining {
    /// The set `0..count`.
    pub fn all(count: usize) -> Self {
        let mut levels = Vec::new();
        let mut bits = count;
        while bits > 1 || levels.is_empty() {
            let mut words = vec![u64::MAX; bits / 64];
            if !bits.is_multiple_of(64) {
                words.push((1 << (bits % 64)) - 1);
            }
            bits = words.len();
            levels.push(words);
        }
        Self { levels }
    }

    pub fn is_empty(&self) -> bool {
        self.next(0).is_none()
    }

    /// Removes `index`, and returns whether it was in the set.
    #[inline]
    pub fn take(&mut self, index: usize) -> bool {
        let bit = self.levels[0][index / 64] & 1 << (index % 64);
        self.clear(index / 64, bit);
        bit != 0
    }

    /// Removes the members from `start` on for as long as they are `wanted`, and hands them to
    /// `take`.
    #[inline]
    pub fn take_while(
        &mut self,
        mut start: usize,
        wanted: impl Fn(usize) -> bool,
        mut take: impl FnMut(usize),
    ) {
        while let Some(first) = self.next(start).filter(|&first| wanted(first)) {
            let word = first / 64;
            let members = self.levels[0][word] & u64::MAX << (first % 64);
            let mut left = members;
            while left != 0 && wanted(word * 64 + left.trailing_zeros() as usize) {
                take(word * 64 + left.trailing_zeros() as usize);
                left &= left - 1;
            }
            self.clear(word, members ^ left);
            if left != 0 {
                break;
            }
            start = (word + 1) * 64;
        }
    }

    #[inline]
    fn clear(&mut self, mut word: usize, mut bits: u64) {
        for level in &mut self.levels {
            level[word] &= !bits;
            if level[word] != 0 {
                break;
            }
            (word, bits) = (word / 64, 1 << (word % 64));
        }
    }

    #[inline]
    fn next(&self, mut index: usize) -> Option<usize> {
        for (height, level) in self.levels.iter().enumerate() {
            let later = level.get(index / 64)? >> (index % 64);
            if later != 0 {
                let descend = |word: usize, level: &Vec<u64>| {
                    word * 64 + level[word].trailing_zeros() as usize
                };
                let found = index + later.trailing_zeros() as usize;
                return Some(self.levels[..height].iter().rev().fold(found, descend));
            }
            index = index / 64 + 1;
        }
        None
    }
}
