// A right program, as a learner would write it. The tests break it one edit at a time.
use std::collections::VecDeque;
use std::io::Read;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words = input.split_whitespace();
    let mut word = || words.next().unwrap();
    let n: i32 = word().parse().unwrap();
    let mut apple = [[false; 104]; 104];
    let mut body = [[false; 104]; 104];
    let at = |line: i32| (line + 1) as usize;
    let k: usize = word().parse().unwrap();
    for _ in 0..k {
        let (r, c): (i32, i32) = (word().parse().unwrap(), word().parse().unwrap());
        apple[at(r)][at(c)] = true;
    }
    let l: usize = word().parse().unwrap();
    let mut turns = Vec::new();
    for _ in 0..l {
        let x: i32 = word().parse().unwrap();
        turns.push((x, word()));
    }

    let (mut r, mut c, mut d, mut time, mut next) = (1, 1, 0_i32, 0, 0);
    let mut snake = VecDeque::from([(1, 1)]);
    body[at(1)][at(1)] = true;
    loop {
        time += 1;
        r += STEPS[d as usize].0;
        c += STEPS[d as usize].1;
        if r < 1 || c < 1 || r > n || c > n || body[at(r)][at(c)] {
            break;
        }
        snake.push_back((r, c));
        body[at(r)][at(c)] = true;
        if apple[at(r)][at(c)] {
            apple[at(r)][at(c)] = false;
        } else {
            let (tr, tc) = snake.pop_front().unwrap();
            body[at(tr)][at(tc)] = false;
        }
        if next < l && turns[next].0 == time {
            d = if turns[next].1 == "D" { (d + 1) % 4 } else { (d + 3) % 4 };
            next += 1;
        }
    }
    println!("{}", time);
}
