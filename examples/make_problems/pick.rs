//! Chooses the problems to keep from all that were found, grades them, and writes their files.

use std::collections::{BTreeMap, BTreeSet};
use std::error::Error;
use std::fs;
use std::path::Path;

use parlour::internals::go::problems::{Problem, View};
use parlour::internals::go::{Colour, Move, Point};

use crate::candidate::Candidate;
use crate::kind::{Kind, distance};

const GRADES: usize = 5;
const FULLEST: f32 = 0.72;
const FURTHEST_MOVE: u8 = 3;
/// A ladder's moves repeat, so it is easier than its length says.
const LADDER_DISCOUNT: f32 = 4.0;
/// How many problems of each kind take one move, three or five, and seven or more. What one of these lacks
/// is taken from the others of its kind.
const QUOTAS: [(Kind, [usize; 3]); 8] = [
    (Kind::Capturing, [41, 15, 2]),
    (Kind::Ladder, [0, 11, 43]),
    (Kind::Net, [12, 6, 1]),
    (Kind::Connecting, [31, 14, 0]),
    (Kind::Cutting, [16, 30, 4]),
    (Kind::Living, [2, 5, 0]),
    (Kind::Killing, [18, 21, 0]),
    (Kind::Race, [4, 23, 1]),
];

pub fn pick(pool: Vec<Candidate>, folder: &Path) -> Result<(), Box<dyn Error>> {
    let (mut kept, mut pool) = (Vec::new(), distinct(pool)?);
    for (kind, quotas) in QUOTAS {
        let mut wanted = 0;
        let lengths = [1..=1, 3..=5, 7..=usize::MAX].into_iter().zip(quotas).rev();
        for (lengths, quota) in lengths.chain([(1..=usize::MAX, 0)]) {
            wanted += quota;
            let fits =
                |candidate: &mut Candidate| candidate.kind == kind && lengths.contains(&candidate.length);
            let taken: Vec<_> = pool.extract_if(.., fits).take(wanted).collect();
            wanted -= taken.len();
            kept.extend(taken);
        }
        if wanted > 0 {
            return Err(format!("the pool lacks {wanted} problems of the kind {kind:?}").into());
        }
    }
    let difficulty =
        |one: &Candidate| one.difficulty - if one.kind == Kind::Ladder { LADDER_DISCOUNT } else { 0.0 };
    kept.sort_by(|a, b| difficulty(a).total_cmp(&difficulty(b)));
    let mut files = BTreeMap::<_, Vec<_>>::new();
    for (rank, candidate) in kept.iter().enumerate() {
        let (genre, grade) = (candidate.kind.genre(), 1 + rank * GRADES / kept.len());
        let games = files.entry(genre).or_default();
        let aim = if is_attack(&candidate.problem()?) { "capture" } else { "save" };
        let (number, comment) = (games.len() + 1, format!("Black to play, and {aim} the marked stones."));
        let root = format!("(;GM[1]FF[4]GN[{genre} {number}]GE[{genre}]DI[{grade}]C[{comment}]");
        games.push(candidate.sgf.replacen("(;", &root, 1) + "\n");
    }
    fs::create_dir_all(folder)?;
    for (genre, games) in files {
        fs::write(folder.join(genre.replace(' ', "-")).with_extension("sgf"), games.concat())?;
    }
    Ok(())
}

/// One problem for each fight of a game, and for each shape. The rarest kinds and the longest lines are preferred.
fn distinct(mut pool: Vec<Candidate>) -> Result<Vec<Candidate>, Box<dyn Error>> {
    let mut counts = BTreeMap::new();
    pool.iter().for_each(|candidate| *counts.entry(candidate.kind).or_insert(0) += 1);
    pool.sort_by_key(|candidate| {
        (candidate.length < 7, counts[&candidate.kind], candidate.length < 3, candidate.seed)
    });
    let (mut shapes, mut fought_over, mut kept) = (BTreeSet::new(), BTreeSet::new(), Vec::new());
    for candidate in pool {
        let problem = candidate.problem()?;
        let marked: Vec<_> = problem.marks().into_keys().collect();
        let View { top_left, bottom_right } = View::holding(&marked).ok_or("no marked stones")?;
        let is_near = |&(seed, x, y): &(u64, u8, u8)| {
            seed == candidate.seed
                && (top_left.x..=bottom_right.x + 4).contains(&(x + 2))
                && (top_left.y..=bottom_right.y + 4).contains(&(y + 2))
        };
        if is_tidy(&problem, candidate.kind, &marked)
            && !fought_over.iter().any(is_near)
            && shapes.insert(problem.shape())
        {
            fought_over.extend(marked.iter().map(|stone| (candidate.seed, stone.x, stone.y)));
            kept.push(candidate);
        }
    }
    Ok(kept)
}

fn is_attack(problem: &Problem) -> bool {
    let game = problem.position();
    problem.marks().into_keys().any(|stone| game.board().get(stone) == Some(Colour::White))
}

/// Whether the fight can be taken in at a glance: the board is not full, and the right lines stay near the target.
fn is_tidy(problem: &Problem, kind: Kind, marked: &[Point]) -> bool {
    let (game, record) = (problem.position(), problem.record());
    let mut near = marked.to_vec();
    let mut main_line =
        record.tree().main_line().filter_map(|node| record.tree().properties(node).played(record.size()));
    let stays_near = main_line.all(|(_, play)| {
        let Move::Place(point) = play else { return false };
        let is_near = distance(point, &near) <= FURTHEST_MOVE;
        near.push(point);
        is_near
    });
    let stones = match kind {
        Kind::Ladder | Kind::Net => 1..=5,
        Kind::Living | Kind::Killing => 3..=12,
        _ => 1..=12,
    };
    let is_roomy = game.board().stones().count() as f32 <= FULLEST * game.size().area() as f32;
    stays_near && is_roomy && stones.contains(&marked.len())
}
