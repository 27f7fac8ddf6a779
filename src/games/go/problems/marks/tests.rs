use super::*;

fn assert_rated(learner: Colour, expected: Rating, texts: &str) {
    let subject = Subject { learner, takes_blame: true };
    let rated = texts.split('|').map(|text| (text, Rating::in_text(text, subject)));
    assert_eq!(Vec::from_iter(rated.filter(|&(_, rating)| rating != expected)), [], "not {expected:?}");
}

#[test]
fn a_line_is_called_right_by_a_tag_or_a_plus() {
    let texts = "RIGHT|Well done.RIGHT|CHOICERIGHTSeki|RIGHTWhite dies|White has no eyes RIGHT|sekiRIGHT|\
        RIGHT White can not live|RIGHT you got it|See why?RIGHT|White fails. RIGHT|\
        +|++| + Seki|+5 points|+Connecting is a mistake";
    assert_rated(Colour::Black, Rating::Right, texts);
}

#[test]
fn a_line_is_called_right_in_five_languages() {
    let texts = "Correct|correct answer!|Correct - White is dead|Correct (Black is alive)|That's right|The right move|\
        This is the correct answer.|Correct, but not the best.|Correct. A is also correct.|That is RIGHT|\
        Correct White dies|Correct, can you see why?|Solution 2|Success!|Well done|Correct, even if White plays A|Correct. B is wrong.|\
        正解|正解图：黑先杀白|正解（1）|正解图 白1是要点|正确|正確|恭喜答对|黑成功|正解です|これが正解|白死で正解|正解図|\
        정해|정해도|정답입니다|성공|Верно|Правильно!|Это правильный ответ|Решение|Верное решение";
    assert_rated(Colour::Black, Rating::Right, texts);
    let texts = "Good. Also correct|This is also correct.|Also correct and it's a ko|Another solution|\
        这也是正解|これも正解|Тоже верно";
    assert_rated(Colour::Black, Rating::AlsoRight, texts);
}

#[test]
fn a_line_is_called_wrong_in_five_languages_and_by_any_denial_of_right() {
    let texts = "Wrong|WRONG!|Incorrect|Failure 2|This fails|Black fails|Wrong order|Wrong solution|Try again|\
        That's a mistake|Correct idea, wrong order|A is correct, but this fails|Wrong. White lives.|\
        Wrong. The correct point is on the RIGHT side.|Not correct|That isn't correct.|That isn’t RIGHT|\
        NOT RIGHT|Not quite RIGHT|Almost RIGHT|Almost correct|This is not the correct answer|\
        失败|失败图二|失敗|错误|不正确|不正解|不是正解|黑不行|本图是黑棋失败|失败，重来吧|失敗です|正解ではありません|\
        正解ではない|실패|실패도|오답|정답이 아님|정답이 아닙니다|틀렸습니다|\
        Неверно|Не верно|Неправильно|Ошибка|Решение неверное|Это не правильный ход|Не совсем верно";
    assert_rated(Colour::Black, Rating::Wrong, texts);
}

#[test]
fn words_about_a_place_a_task_or_another_line_are_no_verdict() {
    let texts = "The correct move is A|Correct is A|Correct: A|A is correct|C7 is wrong|Is this correct?|\
        Black to play: find the correct move|Correct idea|Not wrong|Not bad|If Black plays here, it fails|\
        COPYRIGHT|On the right|The right side|The right stones|Right white group lives|The upper-right|The upper-RIGHT|Look to the RIGHT|\
        RIGHT side first|The RIGHT move is A|White escapes RIGHT after this|+3.5|Ko|Dead|\
        不如正解|与正解相比黑亏|正解より損|正解はA|正解是A|正解图的顺序不能变|黑若在A位曲，不行|双活|\
        정답은 A|정해진 수순|Правильный ход - A|Найдите верное решение|Наверное|Вернуться";
    assert_rated(Colour::Black, Rating::Unmarked, texts);
}

#[test]
fn a_result_is_a_hint_that_depends_on_who_is_asked() {
    let good_for_black = "White dies.|White's dead|Black lives|White can't live|The white group is dead|\
        白死|黑净活|黒生き|백 죽음|Белые мертвы|Чёрные живут";
    assert_rated(Colour::Black, Rating::Favourable, good_for_black);
    assert_rated(Colour::White, Rating::Unfavourable, good_for_black);
    assert_rated(Colour::Black, Rating::Favourable, "White fails|白失败|白不行|Good!|Ko is correct");
    assert_rated(Colour::White, Rating::Wrong, "White fails|白失败|白不行");
    assert_rated(Colour::Black, Rating::Unmarked, "Good, but slow|Good try|Black lives, but in gote|白也死");
}

#[test]
fn only_tags_are_taken_out_of_a_comment() {
    let plain = ["+Seki", "Good. RIGHT", "CHOICERIGHTKo", "That isn't RIGHT", "On the RIGHT side", "+3.5"];
    let expected = ["Seki", "Good.", "Ko", "That isn't RIGHT", "On the RIGHT side", "+3.5"];
    assert_eq!(plain.map(without_tags), expected);
}

#[test]
fn a_task_names_the_side_to_play() {
    for text in ["White takes. Black to play.", "第一题 黑先 若白先", "黒番", "흑선", "Ход чёрных"]
    {
        assert_eq!(side_to_play(text), Some(Colour::Black), "{text}");
    }
    assert_eq!(
        ["1, white to live", "Don't allow White to live"].map(side_to_play),
        [Some(Colour::White), None]
    );
}
