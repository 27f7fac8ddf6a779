//! Which language is shown: the command line's, the setting's or the system's, if a font can write it.

use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPreUpdateSet};

use super::system_fonts::SystemFonts;
use crate::app::shell::core::{Options, Settings, Text, sources};
use crate::store::Language;

/// The command line's language, which holds until the player chooses another.
#[derive(Resource)]
pub struct ForThisRun(pub Option<Language>);

pub fn plugin(app: &mut App) {
    let for_this_run = ForThisRun(app.world().resource::<Options>().language);
    app.insert_resource(for_this_run).add_systems(
        PreUpdate,
        choose_language.after(EguiPreUpdateSet::InitContexts).before(EguiPreUpdateSet::ProcessInput),
    );
}

fn choose_language(
    settings: Res<Settings>,
    for_this_run: Res<ForThisRun>,
    mut followed: Local<Option<Option<Language>>>,
    mut text: ResMut<Text>,
    mut fonts: ResMut<SystemFonts>,
    mut context: Single<&mut EguiContext>,
) {
    let wanted = for_this_run.0.or(settings.language);
    if followed.replace(wanted) == Some(wanted) {
        return;
    }
    let wanted = wanted.unwrap_or_else(|| first_known(sys_locale::get_locales()));
    let is_writable = fonts.provide(sources(wanted).flat_map(str::chars), context.get_mut());
    fonts.lacks_chinese |= !is_writable;
    let language = if is_writable { wanted } else { Language::English };
    if language != text.language() {
        *text = Text::new(language);
    }
}

fn first_known(locales: impl IntoIterator<Item = String>) -> Language {
    let known = |locale: String| {
        Language::ALL.into_iter().find(|language| locale.split('-').next() == Some(&language.code()))
    };
    locales.into_iter().find_map(known).unwrap_or(Language::English)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_of_the_systems_languages_that_we_have_is_taken() {
        let taken = |locales: &str| first_known(locales.split(' ').map(String::from));
        assert_eq!(taken("uk-UA ru en-US"), Language::Russian);
        assert_eq!(taken("zh-Hans-CN"), Language::Chinese);
        assert_eq!(taken("en-GB zh-CN"), Language::English);
        assert_eq!(taken("rup-MK C"), Language::English);
    }
}
