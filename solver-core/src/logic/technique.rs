//! The techniques' names, and the ratings that each can have.

use std::fmt;
use std::str::FromStr;

use super::{Level, Rating};

macro_rules! techniques {
    ($($variant:ident $name:literal $title:literal $lowest:literal $highest:literal,)*) => {
        /// A kind of step. It is displayed and parsed as a name such as `x-wing`.
        ///
        /// The variants from `LastCell` to `NestedChain` are Sudoku Explainer's techniques, in the
        /// order in which a rating tries them. The chains from `XCycle` to `ForcingChain` are
        /// searched for together, and the one with the lowest rating is taken.
        ///
        /// Sudoku Explainer does not have the techniques after `NestedChain`, so their ratings are
        /// only a guide. Those from `CageSum` to `Trial` are used only on boards that are
        /// not classic, and have no rating.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($title, ", named `", $name, "`.")] $variant,)*
        }

        impl Technique {
            pub(super) const ALL: &[Technique] = &[$(Technique::$variant),*];
        }

        const FACTS: &[(&str, &str, u8, u8)] = &[$(($name, $title, $lowest, $highest)),*];
    };
}

// The two numbers are ratings in tenths: the lowest and the highest that a step of the technique
// could have.
techniques! {
    LastCell           "last-cell"            "Last Cell"                10  10,
    HiddenSingle       "hidden-single"        "Hidden Single"            12  15,
    DirectPointing     "direct-pointing"      "Direct Pointing"          17  17,
    DirectClaiming     "direct-claiming"      "Direct Claiming"          19  19,
    DirectHiddenPair   "direct-hidden-pair"   "Direct Hidden Pair"       20  20,
    NakedSingle        "naked-single"         "Naked Single"             23  23,
    DirectHiddenTriple "direct-hidden-triple" "Direct Hidden Triple"     25  25,
    Pointing           "pointing"             "Pointing"                 26  26,
    Claiming           "claiming"             "Claiming"                 28  28,
    NakedPair          "naked-pair"           "Naked Pair"               30  30,
    XWing              "x-wing"               "X-Wing"                   32  32,
    HiddenPair         "hidden-pair"          "Hidden Pair"              34  34,
    NakedTriple        "naked-triple"         "Naked Triple"             36  36,
    Swordfish          "swordfish"            "Swordfish"                38  38,
    HiddenTriple       "hidden-triple"        "Hidden Triple"            40  40,
    XyWing             "xy-wing"              "XY-Wing"                  42  42,
    XyzWing            "xyz-wing"             "XYZ-Wing"                 44  44,
    UniqueRectangle    "unique-rectangle"     "Unique Rectangle"         45  48,
    UniqueLoop         "unique-loop"          "Unique Loop"              46  53,
    NakedQuad          "naked-quad"           "Naked Quad"               50  50,
    Jellyfish          "jellyfish"            "Jellyfish"                52  52,
    HiddenQuad         "hidden-quad"          "Hidden Quad"              54  54,
    Bug                "bug"                  "Bivalue Universal Grave"  56  62,
    AlignedPair        "aligned-pair"         "Aligned Pair Exclusion"   62  62,
    XCycle             "x-cycle"              "X-Cycle"                  65  69,
    YCycle             "y-cycle"              "Y-Cycle"                  65  75,
    Skyscraper         "skyscraper"           "Skyscraper"               66  66,
    TwoStringKite      "two-string-kite"      "Two-String Kite"          66  66,
    TurbotFish         "turbot-fish"          "Turbot Fish"              66  66,
    XChain             "x-chain"              "X-Chain"                  66  71,
    MixedCycle         "mixed-cycle"          "Mixed Cycle"              70  80,
    WWing              "w-wing"               "W-Wing"                   71  71,
    XyChain            "xy-chain"             "XY-Chain"                 70  80,
    ForcingChain       "forcing-chain"        "Forcing Chain"            70  80,
    AlignedTriple      "aligned-triple"       "Aligned Triple Exclusion" 75  75,
    Nishio             "nishio"               "Nishio"                   75  86,
    MultipleChain      "multiple-chain"       "Multiple Forcing Chains"  80  93,
    DynamicChain       "dynamic-chain"        "Dynamic Forcing Chains"   85 102,
    DynamicChainPlus   "dynamic-chain-plus"   "Dynamic Forcing Chains Plus" 90 107,
    NestedChain        "nested-chain"         "Nested Forcing Chains"    95 130,
    FinnedXWing        "finned-x-wing"        "Finned X-Wing"            66  66,
    FinnedSwordfish    "finned-swordfish"     "Finned Swordfish"         67  67,
    FinnedJellyfish    "finned-jellyfish"     "Finned Jellyfish"         68  68,
    EmptyRectangle     "empty-rectangle"      "Empty Rectangle"          66  66,
    SimpleColouring    "simple-colouring"     "Simple Colouring"         66  66,
    MultiColouring     "multi-colouring"      "Multi-Colouring"          67  67,
    RemotePair         "remote-pair"          "Remote Pair"              66  66,
    HiddenRectangle    "hidden-rectangle"     "Hidden Rectangle"         46  46,
    AvoidableRectangle "avoidable-rectangle"  "Avoidable Rectangle"      45  45,
    Aic                "aic"                  "Alternating Inference Chain" 70 80,
    AlsXz              "als-xz"               "ALS-XZ"                   75  75,
    AlsXyWing          "als-xy-wing"          "ALS-XY-Wing"              78  78,
    AlsChain           "als-chain"            "ALS Chain"                80  90,
    DeathBlossom       "death-blossom"        "Death Blossom"            82  82,
    SueDeCoq           "sue-de-coq"           "Sue de Coq"               75  75,
    CageSum            "cage-sum"             "Cage Sum"                  0   0,
    LockedCandidates   "locked-candidates"    "Locked Candidates"         0   0,
    InniesAndOuties    "innies-and-outies"    "Innies and Outies"         0   0,
    Thermometer        "thermometer"          "Thermometer"              0   0,
    Arrow              "arrow"                "Arrow"                    0   0,
    Kropki             "kropki"               "Kropki"                   0   0,
    Xv                 "xv"                   "XV"                       0   0,
    Sandwich           "sandwich"             "Sandwich"                 0   0,
    Whispers           "whispers"             "Whispers"                 0   0,
    Renban             "renban"               "Renban"                   0   0,
    LittleKiller       "little-killer"        "Little Killer"            0   0,
    Rule               "rule"                 "Rule"                      0   0,
    Trial              "trial"                "Trial"                     0   0,
}

impl Technique {
    /// Returns all the techniques, in the order in which they are declared.
    pub fn all() -> impl Iterator<Item = Technique> + Clone {
        Technique::ALL.iter().copied()
    }

    /// Returns the name that is used in commands and in data, such as `two-string-kite`.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    /// Returns the name that is used in sentences, such as "Two-String Kite".
    pub fn title(self) -> &'static str {
        FACTS[self as usize].1
    }

    /// Returns whether Sudoku Explainer has this technique. The other techniques never affect a
    /// rating.
    pub fn is_used_in_ratings(self) -> bool {
        self <= Technique::NestedChain
    }

    /// Returns whether this technique is used in classic Sudoku. The remaining techniques are used
    /// only on other boards.
    pub fn is_classic(self) -> bool {
        self < Technique::CageSum
    }

    /// Returns whether this technique is sound only in a puzzle that has exactly one solution.
    pub fn needs_uniqueness(self) -> bool {
        use Technique::*;
        matches!(self, UniqueRectangle | UniqueLoop | HiddenRectangle | AvoidableRectangle | Bug)
    }

    /// The level of this technique's simplest steps, on a board that is not classic.
    pub(super) fn level(self) -> Level {
        use Technique::*;
        match self {
            LastCell | HiddenSingle => Level::Beginner,
            NakedSingle | CageSum | Thermometer | Arrow | Kropki | Xv | Sandwich | Whispers
            | Renban | LittleKiller | Rule => Level::Easy,
            DirectPointing | DirectClaiming | Pointing | Claiming | LockedCandidates
            | DirectHiddenPair | NakedPair | HiddenPair | InniesAndOuties => Level::Medium,
            DirectHiddenTriple | NakedTriple | HiddenTriple | NakedQuad | HiddenQuad => Level::Hard,
            _ => Level::Expert,
        }
    }

    /// Returns the rating of the simplest steps of this technique.
    pub fn lowest_rating(self) -> Rating {
        Rating::from_tenths(FACTS[self as usize].2)
    }

    /// Returns whether a step of this technique could have the given rating. For chains, the upper
    /// limit is far above the ratings that occur in practice.
    pub fn can_rate(self, rating: Rating) -> bool {
        let (.., lowest, highest) = FACTS[self as usize];
        match self {
            Technique::HiddenSingle => [lowest, highest].contains(&rating.tenths()),
            _ => (lowest..=highest).contains(&rating.tenths()),
        }
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Other names that players use.
const ALIASES: [(&str, Technique); 14] = [
    ("full-house", Technique::LastCell),
    ("pointing-pair", Technique::Pointing),
    ("box-line-reduction", Technique::Claiming),
    ("box-line", Technique::Claiming),
    ("y-wing", Technique::XyWing),
    ("kite", Technique::TwoStringKite),
    ("2-string-kite", Technique::TwoStringKite),
    ("sashimi-x-wing", Technique::FinnedXWing),
    ("sashimi-swordfish", Technique::FinnedSwordfish),
    ("sashimi-jellyfish", Technique::FinnedJellyfish),
    ("simple-coloring", Technique::SimpleColouring),
    ("multi-coloring", Technique::MultiColouring),
    ("remote-pairs", Technique::RemotePair),
    ("nice-loop", Technique::Aic),
];

/// Parses a technique's name or title. Letter case, spaces and hyphens are ignored. Some other
/// common names, such as `y-wing`, are accepted too.
impl FromStr for Technique {
    type Err = ParseTechniqueError;

    fn from_str(text: &str) -> Result<Technique, ParseTechniqueError> {
        let letters = |text: &str| text.to_lowercase().replace(['-', '_', ' '], "");
        let names = Technique::ALL
            .iter()
            .flat_map(|&technique| [(technique.name(), technique), (technique.title(), technique)]);
        let found = names.chain(ALIASES).find(|(name, _)| letters(name) == letters(text));
        found.map(|(_, technique)| technique).ok_or(ParseTechniqueError)
    }
}

/// The error from parsing text that is not the name of a [`Technique`]. Its message lists all the
/// valid names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the techniques are {}", FACTS.iter().map(|facts| facts.0).collect::<Vec<_>>().join(", "))]
pub struct ParseTechniqueError;
