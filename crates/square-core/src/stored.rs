//! The serde forms. They hold text in named fields, and are checked on load, so that no stored value can make an
//! invalid state.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};
use core::{fmt, marker::PhantomData, num::NonZeroU32, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{self, Error},
};

use crate::{
    Board, Command, Match, Money, Move, Outcome, ParseMoneyError, Players, Point, Points, Round,
    Rules, Seat, Size, Starter, Touch, View,
    rules::{RoundRules, total},
    table::Table,
    validate::{require, validate},
    view::Stakes,
};

/// Any reason for which a form is refused.
struct Refusal(String);

impl<E: core::error::Error> From<E> for Refusal {
    fn from(error: E) -> Refusal {
        Refusal(error.to_string())
    }
}

/// Comes first in every form, so that a newer one is refused as such before its other fields are read.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "u32")]
struct Version(u32);

const VERSION: Version = Version(1);

impl TryFrom<u32> for Version {
    type Error = String;

    fn try_from(version: u32) -> Result<Version, String> {
        match version {
            0 => Err("there is no format version 0".into()),
            _ if version == VERSION.0 => Ok(VERSION),
            _ => Err(format!(
                "format version {version} is newer than this library, which reads version {}",
                VERSION.0
            )),
        }
    }
}

struct Parsed<T>(PhantomData<T>);

impl<T: FromStr<Err: fmt::Display>> de::Visitor<'_> for Parsed<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(&self.to_string())
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str(Parsed(PhantomData))
            }
        }
    )*};
}

as_text!(Board, Point, Move, Touch, Command);

macro_rules! through {
    ($($type:ty: $stored:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$stored>::of(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <$stored>::deserialize(deserializer)?.load().map_err(|Refusal(why)| Error::custom(why))
            }
        }
    )*};
}

through!(Money: StoredMoney, Rules: StoredRules, Round: StoredRound, View: StoredView, Match: StoredMatch);

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct StoredMoney(u64);

impl StoredMoney {
    fn of(money: &Money) -> StoredMoney {
        StoredMoney(money.value())
    }

    fn load(self) -> Result<Money, Refusal> {
        Ok(Money::new(self.0).ok_or(ParseMoneyError)?)
    }
}

/// Reads a list with an item for each seat, and no further than that.
fn by_seat<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    struct Items<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Items<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list with an item for each seat")
        }

        fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
            let list: Vec<T> = core::iter::from_fn(|| items.next_element().transpose())
                .take(5)
                .collect::<Result<_, _>>()?;
            if list.len() > Seat::ALL.len() {
                Err(Error::custom("there are at most 4 seats"))
            } else {
                Ok(list)
            }
        }
    }

    deserializer.deserialize_seq(Items(PhantomData))
}

// Optional fields name `Option::deserialize` outright, or serde would take a missing one for `None`.

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules", deny_unknown_fields)]
struct StoredRules {
    version: Version,
    players: Players,
    board: Board,
    small_only_turns: u8,
    turn_limit: u32,
    starter: Starter,
    #[serde(deserialize_with = "by_seat")]
    purses: Vec<Money>,
    bank: Money,
    #[serde(deserialize_with = "Option::deserialize")]
    rounds: Option<u32>,
}

impl StoredRules {
    fn of(rules: &Rules) -> StoredRules {
        let RoundRules {
            board,
            players,
            small_only_turns,
            turn_limit,
        } = rules.round;
        let (starter, purses, bank, rounds) = (
            rules.starter(),
            rules.purses().into(),
            rules.bank(),
            rules.rounds(),
        );
        StoredRules {
            version: VERSION,
            players,
            board,
            small_only_turns,
            turn_limit,
            starter,
            purses,
            bank,
            rounds,
        }
    }

    fn load(self) -> Result<Rules, Refusal> {
        let round = Rules::builder(self.players)
            .board(self.board)
            .small_only_turns(self.small_only_turns)
            .turn_limit(self.turn_limit);
        Ok(round
            .starter(self.starter)
            .purses(&self.purses)
            .bank(self.bank)
            .rounds(self.rounds)
            .build()?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Seat", deny_unknown_fields)]
struct StoredSeat {
    small: String,
    big: String,
    small_reserve: u8,
    big_reserve: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Table", deny_unknown_fields)]
struct StoredTable {
    board: Board,
    small_only_turns: u8,
    turn_limit: u32,
    starter: Seat,
    moves_made: u64,
    #[serde(deserialize_with = "by_seat")]
    seats: Vec<StoredSeat>,
    #[serde(deserialize_with = "Option::deserialize")]
    touched: Option<Touch>,
}

impl StoredTable {
    fn of(table: &Table, rules: &RoundRules) -> StoredTable {
        let seat = |seat: Seat| {
            let [small, big] = Size::ALL.map(|size| {
                Points(table.of(seat, size))
                    .map(|point| point.to_string())
                    .collect::<Vec<_>>()
                    .join(" ")
            });
            let [small_reserve, big_reserve] =
                table.reserves.map(|reserves| reserves[seat.index()]);
            StoredSeat {
                small,
                big,
                small_reserve,
                big_reserve,
            }
        };
        let (
            RoundRules {
                board,
                small_only_turns,
                turn_limit,
                players,
            },
            Table {
                starter,
                moves_made,
                touched,
                ..
            },
        ) = (*rules, *table);
        StoredTable {
            board,
            small_only_turns,
            turn_limit,
            starter,
            moves_made,
            seats: players.seats().map(seat).collect(),
            touched,
        }
    }

    /// The table as it was stored, still to be validated.
    fn read(&self) -> Result<(Table, RoundRules), Refusal> {
        let players = Players::new(self.seats.len())
            .ok_or_else(|| Refusal("there are 3 or 4 seats".into()))?;
        let rules = RoundRules {
            board: self.board,
            players,
            small_only_turns: self.small_only_turns,
            turn_limit: self.turn_limit,
        };
        rules.check()?;
        let mut table = Table::new(&rules, self.starter);
        (table.moves_made, table.touched) = (self.moves_made, self.touched);
        for (seat, stored) in Seat::ALL.into_iter().zip(&self.seats) {
            for (size, points, reserve) in [
                (Size::Small, &stored.small, stored.small_reserve),
                (Size::Big, &stored.big, stored.big_reserve),
            ] {
                table.reserves[size as usize][seat.index()] = reserve;
                for point in points.split_whitespace() {
                    let bit = point.parse::<Point>()?.bit();
                    require(
                        table.all(size) & bit == 0,
                        "two pieces of one size stand on one point",
                    )?;
                    table.toggle(seat, size, bit);
                }
            }
        }
        Ok((table, rules))
    }

    fn load(&self) -> Result<Round, Refusal> {
        let (table, rules) = self.read()?;
        Ok(validate(table, rules)?)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Round", deny_unknown_fields)]
struct StoredRound {
    version: Version,
    table: StoredTable,
}

impl StoredRound {
    fn of(round: &Round) -> StoredRound {
        StoredRound {
            version: VERSION,
            table: StoredTable::of(&round.table, &round.rules),
        }
    }

    fn load(self) -> Result<Round, Refusal> {
        self.table.load()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Stakes", deny_unknown_fields)]
struct StoredStakes {
    round: NonZeroU32,
    #[serde(deserialize_with = "by_seat")]
    purses: Vec<Money>,
    bank: Money,
}

impl StoredStakes {
    fn of(stakes: &Stakes, players: Players) -> StoredStakes {
        StoredStakes {
            round: stakes.round,
            purses: stakes.purses[..players.count()].into(),
            bank: stakes.bank,
        }
    }

    fn load(&self, round: &Round) -> Result<Stakes, Refusal> {
        require(
            self.purses.len() == round.players().count(),
            "there must be one purse for each player",
        )?;
        require(
            total(self.bank, &self.purses).is_some(),
            "there is more money than a match can have",
        )?;
        let bank_is_possible = match round.outcome() {
            Some(Outcome::Won(_)) => self.bank == Money::ZERO,
            Some(Outcome::Shared(..)) => self.bank <= Money::ANTE,
            Some(Outcome::Drawn) | None => self.bank >= Money::fives(self.purses.len() as u32),
        };
        require(
            bank_is_possible,
            "the bank cannot hold that sum at this point of a round",
        )?;
        let purses =
            core::array::from_fn(|index| self.purses.get(index).copied().unwrap_or_default());
        Ok(Stakes {
            purses,
            bank: self.bank,
            round: self.round,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct StoredView {
    version: Version,
    visible: StoredTable,
    #[serde(deserialize_with = "Option::deserialize")]
    stakes: Option<StoredStakes>,
}

impl StoredView {
    fn of(view: &View) -> StoredView {
        let stakes = view
            .stakes
            .map(|stakes| StoredStakes::of(&stakes, view.players()));
        StoredView {
            version: VERSION,
            visible: StoredTable::of(&view.table, &view.rules),
            stakes,
        }
    }

    /// A view is valid if some round looks like it, and it does not matter where that round hides its pieces.
    fn load(self) -> Result<View, Refusal> {
        let (table, rules) = self.visible.read()?;
        let shown = View {
            table,
            rules,
            stakes: None,
        };
        require(
            table.all(Size::Small) & shown.hiding_places().0 == 0,
            "a view shows no covered piece",
        )?;
        let hidden = rules.players.seats().flat_map(|seat| {
            let seen = shown.reserve(seat, Size::Small)
                + table.of(seat, Size::Small).count_ones() as usize;
            core::iter::repeat_n(seat, Size::Small.per_player().saturating_sub(seen))
        });
        let round = shown.assume(shown.hiding_places().zip(hidden))?;
        Ok(View {
            stakes: self.stakes.map(|stakes| stakes.load(&round)).transpose()?,
            ..round.view()
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Match", deny_unknown_fields)]
struct StoredMatch {
    version: Version,
    rules: Rules,
    table: StoredTable,
    stakes: StoredStakes,
}

impl StoredMatch {
    fn of(game: &Match) -> StoredMatch {
        let (table, stakes) = (
            StoredTable::of(&game.round.table, &game.round.rules),
            StoredStakes::of(&game.stakes, game.rules.players()),
        );
        StoredMatch {
            version: VERSION,
            rules: game.rules,
            table,
            stakes,
        }
    }

    fn load(self) -> Result<Match, Refusal> {
        let (rules, round) = (self.rules, self.table.load()?);
        let stakes = self.stakes.load(&round)?;
        require(
            round.rules == rules.round,
            "the round is played under other rules than the match",
        )?;
        require(
            round.table.starter == rules.starter_of(stakes.round),
            "the round was started by the wrong seat",
        )?;
        require(
            rules.rounds().is_none_or(|last| stakes.round.get() <= last),
            "the match has gone past its last round",
        )?;
        let is_conserved =
            total(stakes.bank, &stakes.purses) == total(rules.bank(), rules.purses());
        require(
            is_conserved,
            "the purses and the bank do not add up to what the match began with",
        )?;
        Ok(Match {
            rules,
            round,
            stakes,
        })
    }
}
