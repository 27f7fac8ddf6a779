//! The words with which problems are judged, in English, Russian, Chinese, Japanese and Korean.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::games::go::Colour;

/// The part that a word plays in a verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Right,
    /// Calls a line right when it stands alone, and is a plain noun in "wrong solution".
    Solution,
    Wrong,
    /// Blames one move, which may be the opponent's.
    Mistake,
    /// Praise that stops short of a verdict.
    Good,
    /// Good for the side that is named.
    Lives,
    /// Bad for the side that is named.
    Dies,
    Side(Colour),
    Denial,
    Also,
    /// After a verdict, it goes on to name some other move: "the correct move is A".
    Is,
    /// Changes nothing: "this", "move".
    Filler,
    Number,
    /// A point's name or label, or a word that sends the reader to another line.
    Elsewhere,
    /// What follows it in the sentence did not happen in this line.
    If,
    /// Starts a new phrase.
    And,
    /// Starts a new phrase, which takes praise back.
    But,
    Other,
}

/// In lower case, with е for ё. `_` joins the two words of an idiom.
const WORDS: [(Word, &str); 17] = [
    (
        Word::Right,
        "right correct success succeeds solved well_done congratulations \
         верно верный верная верное правильно правильный правильная правильное успех решено решена молодец \
         正解 正确 正確 正答 成功 答对 答對 做对 对了 對了 恭喜 정해 정답 성공 맞았 맞습니다",
    ),
    (Word::Solution, "solution решение"),
    (
        Word::Wrong,
        "wrong incorrect fail fails failed failure try_again \
         неверно неверный неверная неверное неправильно неправильный неправильная неправильное \
         неудача неудачно провал \
         失败 失敗 错误 錯誤 答错 答錯 错了 錯了 不对 不對 错解 間違い まちがい 誤り 誤答 残念 실패 오답 틀렸 틀림 틀린",
    ),
    (
        Word::Mistake,
        "mistake error blunder bad ошибка ошибочно ошибочный плохо плохой \
         错 錯 错着 不行 不成立 恶手 惡手 悪手 ダメ だめ 실수 악수 잘못",
    ),
    (Word::Good, "good great excellent perfect nice best yes works хорошо отлично да 很好 お見事 잘했"),
    (
        Word::Lives,
        "live lives lived alive wins живут живы выжили выигрывают 活 胜 勝 生き 活き 삶 산다 살았 사는",
    ),
    (
        Word::Dies,
        "die dies died dead captured killed loses мертвы умирают погибают погибли проигрывают \
         死 被杀 被吃 죽음 죽는다 죽었 사망",
    ),
    (Word::Side(Colour::Black), "black черные черных 黑 黒 흑"),
    (Word::Side(Colour::White), "white белые белых 白 백"),
    (
        Word::Denial,
        "not no never cannot t almost nearly не нет почти \
         不 非 未 没 沒 ではな ではあり じゃな じゃあり でな ならず 아님 아니 아닙 아닌 못",
    ),
    (Word::Also, "also too another alternative тоже также 也 亦 同样 同樣 も 역시 또한"),
    (Word::Is, "is s are re was 是 为 為 は 은 는"),
    (
        Word::Filler,
        "this that it you your the an for has have can isn wasn aren doesn didn quite very still now sorry \
         move answer line variation sequence path way choice result job group stones unconditionally \
         это этот ход ответ вариант задача совсем для группа камни \
         图 圖 本 这 這 此 你 您 棋 方 了 续 續 净 淨 手 着 下法 答案 回答 结果 变化 變化 无条件 一 二 三 四 五 \
         図 これ それ この で です でした ます ません した しました だ い の が に その 無条件 \
         도 이 가 이것 수 다 입니다 습니다 니다 합니다 했 어요",
    ),
    (
        Word::Elsewhere,
        "find see which where than other next previous найдите см \
         不如 比 与 與 见 見 参 參 找 同 还原 在 より 参照 보다 참조",
    ),
    (Word::If, "if unless otherwise would если иначе 如 如果 若 否则 否則 なら 만약"),
    (Word::And, "and because since so и"),
    (Word::But, "but however though но однако 但 可是 しかし 하지만"),
];

static ROLES: LazyLock<HashMap<&str, Word>> = LazyLock::new(|| {
    WORDS.iter().flat_map(|&(role, words)| words.split(' ').map(move |word| (word, role))).collect()
});

/// The most characters in a Chinese, Japanese or Korean word of the list.
const LONGEST: usize = 4;

impl Word {
    /// The words of a text in lower case.
    pub fn all_in(text: &str) -> Vec<Word> {
        let text = text.replace("well done", "well_done").replace("try again", "try_again");
        let (mut words, mut rest) = (Vec::new(), text.as_str());
        while let Some(start) = rest.find(char::is_alphanumeric) {
            let (word, length) = first_word(&rest[start..]);
            let (spelling, after) = rest[start..].split_at(length);
            words.push(if spelling == "right" && is_place(&words, after) { Word::Other } else { word });
            rest = after;
        }
        words
    }
}

/// Chinese, Japanese and Korean words are found by the longest match, since spaces do not part them.
pub fn is_east_asian(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}' | '\u{ac00}'..='\u{d7af}')
}

/// With its length in bytes. `text` starts with a letter or a digit.
fn first_word(text: &str) -> (Word, usize) {
    if text.starts_with(is_east_asian) {
        let ends = || text.char_indices().take(LONGEST).map(|(start, letter)| start + letter.len_utf8());
        let longest = ends().filter_map(|end| Some((*ROLES.get(&text[..end])?, end))).last();
        return longest.unwrap_or((Word::Other, ends().next().unwrap_or(text.len())));
    }
    let is_in_word = |letter: char| letter == '_' || letter.is_alphanumeric() && !is_east_asian(letter);
    let (word, rest) = text.split_at(text.find(|letter| !is_in_word(letter)).unwrap_or(text.len()));
    let letters = word.trim_end_matches(char::is_numeric);
    let role = match ROLES.get(word) {
        Some(&role) => role,
        None if word == "a" && follows_article(rest) => Word::Filler,
        None if letters.is_empty() => Word::Number,
        None if letters.len() == 1 => Word::Elsewhere,
        None => Word::Other,
    };
    (role, word.len())
}

/// Tells "a mistake" from the label in "A is wrong".
fn follows_article(rest: &str) -> bool {
    "mistake blunder failure success solution correct wrong good bad"
        .split(' ')
        .any(|word| word == next_word(rest))
}

/// Tells "on the right" and "the right group" from "the right move", by what is around "right".
fn is_place(before: &[Word], rest: &str) -> bool {
    let next = next_word(rest);
    let is_of_play =
        "answer solution move line variation sequence way too".split(' ').any(|word| word == next);
    let previous = before.iter().rfind(|&&word| word != Word::Filler);
    matches!(previous, Some(Word::Other | Word::Side(_))) || !next.is_empty() && !is_of_play
}

fn next_word(rest: &str) -> &str {
    rest.split(|letter: char| !letter.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_listed_word_is_found_whole_with_its_own_role() {
        for (role, words) in WORDS {
            words.split(' ').for_each(|word| assert_eq!(Word::all_in(word), [role], "{word}"));
        }
    }
}
