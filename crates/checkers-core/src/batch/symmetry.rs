//! The reflections that leave a game as it is.

use super::{
    Action, Space,
    space_error::{SpaceError, check_length},
};
use crate::{
    board::{Color, Direction, Square},
    rules::Rules,
};

/// A reflection that maps every game to one that is equally good for both sides, so that each is
/// one more training example.
///
/// An orthogonal board can be mirrored from left to right. A diagonal board has only the identity,
/// since its mirror image is played on the other colour. Exchanging the sides needs no map: actions
/// and planes are as the mover sees them, so they stay the same.
///
/// ```
/// use checkers_core::{Rules, batch::Symmetry};
///
/// assert_eq!(Symmetry::all(&Rules::ENGLISH).count(), 1);
/// let mirror = Symmetry::all(&Rules::TURKISH).nth(1).unwrap();
/// assert_eq!(mirror.square("b3".parse()?), Some("g3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    rules: Rules,
    mirrors_files: bool,
}

impl Symmetry {
    /// The symmetries of the rules' board, the identity first. There are 1 or 2.
    #[inline]
    pub fn all(rules: &Rules) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        let rules = *rules;
        let candidates = [false, true].map(|mirrors_files| Symmetry {
            rules,
            mirrors_files,
        });
        let count = 1 + usize::from(rules.movement.is_orthogonal());
        candidates.into_iter().take(count)
    }

    /// The symmetry that undoes this one, which is itself.
    #[inline]
    #[must_use]
    pub fn inverse(&self) -> Symmetry {
        *self
    }

    /// Where a square goes, or `None` if it is not played on.
    #[inline]
    pub fn square(&self, square: Square) -> Option<Square> {
        self.rules.movement.bit(square)?;
        Some(Square {
            file: self.image_in_rank(square.file.into()) as u8,
            rank: square.rank,
        })
    }

    /// What an action becomes, or `None` if the space has no such action.
    #[inline]
    pub fn action(&self, action: Action) -> Option<Action> {
        let space = Space::new(&self.rules);
        let index = action.index();
        (index < space.actions()).then(|| Action::new(self.action_image(&space, index)))
    }

    /// Maps anything that has an item for each action, such as a mask or a policy.
    ///
    /// # Errors
    ///
    /// A slice does not have [`Space::actions`] items.
    pub fn map_actions<T: Copy>(&self, items: &[T], mapped: &mut [T]) -> Result<(), SpaceError> {
        let space = Space::new(&self.rules);
        check_length("items", items.len(), space.actions())?;
        check_length("mapped", mapped.len(), space.actions())?;
        for (index, &item) in items.iter().enumerate() {
            mapped[self.action_image(&space, index)] = item;
        }
        Ok(())
    }

    /// Maps the planes of one observation.
    ///
    /// # Errors
    ///
    /// A slice does not have [`Space::observation_len`] items.
    pub fn map_planes<T: Copy>(&self, planes: &[T], mapped: &mut [T]) -> Result<(), SpaceError> {
        let len = Space::new(&self.rules).observation_len();
        check_length("planes", planes.len(), len)?;
        check_length("mapped", mapped.len(), len)?;
        mapped.copy_from_slice(planes);
        if self.mirrors_files {
            for rank in mapped.chunks_exact_mut(self.rules.movement.files.into()) {
                rank.reverse();
            }
        }
        Ok(())
    }

    #[inline]
    fn action_image(&self, space: &Space, index: usize) -> usize {
        let stop = usize::from(space.stop_action());
        if !self.mirrors_files || index == stop {
            return index;
        }
        if index > stop {
            let first_huff = stop + 1;
            return first_huff + self.image_in_rank(index - first_huff);
        }
        let squares = space.square_count();
        let number_of =
            |direction| usize::from(space.land_action(Color::White, direction, 0)) / squares;
        let left = number_of(Direction::LEFT);
        let right = number_of(Direction::RIGHT);
        let direction = match index / squares {
            direction if direction == left => right,
            direction if direction == right => left,
            direction => direction,
        };
        direction * squares + self.image_in_rank(index % squares)
    }

    /// The image of a square's number, where all squares are numbered rank by rank.
    #[inline]
    fn image_in_rank(&self, number: usize) -> usize {
        if !self.mirrors_files {
            return number;
        }
        let files = usize::from(self.rules.movement.files);
        let file = number % files;
        number - file + (files - 1 - file)
    }
}
