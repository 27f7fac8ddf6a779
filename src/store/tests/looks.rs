//! The settings that choose how things look.

use super::*;

#[test]
fn older_settings_have_the_first_looks() {
    let Settings { theme, board, felt, coordinates, .. } = parse(fixture_named("settings.json")).unwrap();
    assert_eq!((theme, board, felt, coordinates), (Theme::Dark, BoardStyle::Kaya, Felt::Green, true));
}

#[test]
fn each_look_is_stored_by_its_name() {
    let text = r#"{"version": 1, "theme": "light", "board": "garden", "felt": "red", "coordinates": false}"#;
    let (theme, board, felt) = (Theme::Light, BoardStyle::Garden, Felt::Red);
    let chosen = Settings { theme, board, felt, coordinates: false, ..Settings::default() };
    assert_eq!(parse::<Settings>(text).unwrap(), chosen);
    for (board, felt) in BoardStyle::ALL.into_iter().zip(Felt::ALL) {
        let settings = Settings { board, felt, ..chosen.clone() };
        assert_eq!(parse::<Settings>(text_of(&settings)).unwrap(), settings);
    }
}

#[test]
fn an_unknown_look_spoils_no_other() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), r#"{"version": 1, "theme": "neon", "felt": "blue"}"#)
        .unwrap();
    assert_eq!(open(folder.path()).load(), Some(Settings { felt: Felt::Blue, ..Settings::default() }));
}
