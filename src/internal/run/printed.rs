//! Finds a program's answer in what it printed.

/// Where a program with debugging prints may have put its answer, likeliest first: the last number,
/// the last line that is a number, the first such line, and the first number.
pub const PLACES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printed {
    /// One number, and perhaps white space.
    Number(i64),
    /// Numbers mixed with other output. The array has the number at each of the `PLACES`.
    Noise([Option<i64>; PLACES]),
    NoNumber,
}

impl Printed {
    pub fn new(output: &str) -> Self {
        if let Some(number) = number(output) {
            return Self::Number(number);
        }
        let words = output.split(|c: char| !c.is_ascii_digit() && c != '-' && c != '.');
        let mut numbers = words.filter_map(|word| number(word.trim_end_matches(['.', '-'])));
        let mut lines = output.lines().filter_map(number);
        let (first, first_line) = (numbers.next(), lines.next());
        match first {
            Some(_) => Self::Noise([
                numbers.next_back().or(first),
                lines.next_back().or(first_line),
                first_line,
                first,
            ]),
            None => Self::NoNumber,
        }
    }

    /// Whether `number` is at any of the `PLACES`.
    pub fn holds(self, number: i64) -> bool {
        (0..PLACES).any(|place| self.at(place) == Some(number))
    }

    pub fn at(self, place: usize) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Noise(places) => places[place],
            Self::NoNumber => None,
        }
    }
}

/// Baekjoon compares text, so `09` and `+9` are not 9.
fn number(text: &str) -> Option<i64> {
    let text = text.trim_ascii();
    text.parse()
        .ok()
        .filter(|number: &i64| number.to_string() == text)
}

#[cfg(test)]
mod tests {
    use super::Printed::{self, NoNumber, Noise, Number};

    #[test]
    fn white_space_is_forgiven_and_nothing_else_is() {
        for output in ["9", "9\n", "9 \r\n", "\n9\n\n"] {
            assert_eq!(Printed::new(output), Number(9), "{output:?}");
        }
        for output in ["", "None\n", "9.0\n", "09\n"] {
            assert_eq!(Printed::new(output), NoNumber, "{output:?}");
        }
        assert_eq!(
            Printed::new("answer: 9."),
            Noise([Some(9), None, None, Some(9)])
        );
        assert_eq!(
            Printed::new("n=1\n2\n3\nt=4\n"),
            Noise([4, 3, 2, 1].map(Some))
        );
    }
}
