//! The looks that the settings choose between.

use super::values::WordForm;

/// Declares a choice of looks, with the word for each. The first is the default.
macro_rules! looks {
    ($(#[$doc:meta])* $enum:ident { $first:ident = $first_word:literal $(, $other:ident = $word:literal)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum $enum {
            #[default]
            $first,
            $($other),+
        }

        impl $enum {
            pub const ALL: [$enum; [$first_word, $($word),+].len()] = [$enum::$first, $($enum::$other),+];

            /// As it is stored.
            pub fn name(self) -> &'static str {
                match self {
                    $enum::$first => $first_word,
                    $($enum::$other => $word),+
                }
            }
        }

        impl WordForm for $enum {
            fn to_word(&self) -> String {
                self.name().into()
            }

            fn from_word(word: &str) -> Option<$enum> {
                $enum::ALL.into_iter().find(|look| look.name() == word)
            }
        }
    };
}

looks! {
    /// The colours of panels and dialogs.
    Theme { Dark = "dark", Light = "light" }
}

looks! {
    /// The look of the Go board.
    BoardStyle { Kaya = "kaya", Birch = "birch", Garden = "garden" }
}

looks! {
    /// The cloth on the card table.
    Felt { Green = "green", Blue = "blue", Red = "red" }
}
