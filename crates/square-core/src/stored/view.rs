//! The stored form of a view.

use core::iter::repeat_n;

use serde::{Deserialize, Serialize};

use crate::{
    piece::Size,
    position::Position,
    rules::RoundRules,
    stored::{
        form::{LoadError, VERSION, Version, store_as},
        round::StoredTable,
        stakes::StoredStakes,
    },
    validate::require,
    view::View,
};

store_as!(View, StoredView);

#[derive(Serialize, Deserialize)]
#[serde(rename = "View", deny_unknown_fields)]
struct StoredView {
    version: Version,
    visible: StoredTable,
    #[serde(deserialize_with = "Option::deserialize")]
    stakes: Option<StoredStakes>,
}

impl StoredView {
    fn new(view: &View) -> StoredView {
        StoredView {
            version: VERSION,
            visible: StoredTable::new(&view.position, &view.rules),
            stakes: view
                .stakes
                .map(|stakes| StoredStakes::new(&stakes, view.players())),
        }
    }

    fn load(self) -> Result<View, LoadError> {
        let rules = self.visible.rules()?;
        let position = self.visible.unvalidated_position(&rules)?;
        load_view(position, rules, self.stakes)
    }
}

/// A view is valid if some round looks like it. It does not matter where that round hides its
/// pieces, so they are put under the first big pieces.
pub(super) fn load_view(
    position: Position,
    rules: RoundRules,
    stakes: Option<StoredStakes>,
) -> Result<View, LoadError> {
    require(
        position.occupied(Size::Small) & position.hiding_places() == 0,
        "a view shows no covered piece",
    )?;

    let unvalidated = View {
        position,
        rules,
        stakes: None,
    };
    let hidden_owners = rules
        .players
        .seats()
        .flat_map(|seat| repeat_n(seat, unvalidated.hidden(seat)));
    let round = unvalidated.assume(unvalidated.hiding_places().zip(hidden_owners))?;

    let mut view = round.view();
    if let Some(stakes) = stakes {
        view.stakes = Some(stakes.load(&round)?);
    }
    Ok(view)
}
