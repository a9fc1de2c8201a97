//! The turns and reflections that leave a board as it is.

use super::{
    error::{SpaceError, check_length},
    space::{Action, MAX_POINTS, PLANES_PER_PLAYER, RESERVE_PIECES, Space},
};
use crate::{board::Board, moves::Touch, point::Point, rules::Rules};

/// A turn or a reflection that leaves every square's value in place. It maps a game to one that is
/// equally good for everyone, so each is one more training example.
///
/// ```
/// use square_core::learning::{Space, Symmetry};
/// use square_core::{Players, Rules};
///
/// let rules = Rules::new(Players::Three);
/// let space = Space::new(&rules);
/// let corner = space.action("Sa1".parse()?).unwrap();
/// let mirror = Symmetry::all(&rules).nth(1).unwrap();
/// assert_eq!(mirror.action(corner), space.action("Sf1".parse()?));
/// assert_eq!(Symmetry::all(&rules).count(), 8);
/// # Ok::<(), square_core::PlayError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    space: Space,
    /// Whether files and ranks change roles. This comes before the mirroring.
    transposes: bool,
    mirrors_files: bool,
    mirrors_ranks: bool,
}

impl Symmetry {
    /// The symmetries of the rules' board, the identity first. There are 1, 2, 4 or 8.
    pub fn all(rules: &Rules) -> impl Iterator<Item = Symmetry> + Clone + use<> {
        let space = Space::new(rules);
        let board = *rules.board();
        let candidates = (0..8).map(move |number| Symmetry {
            space,
            mirrors_files: number & 1 != 0,
            mirrors_ranks: number & 2 != 0,
            transposes: number & 4 != 0,
        });
        candidates.filter(move |symmetry| symmetry.keeps(&board))
    }

    fn keeps(&self, board: &Board) -> bool {
        if self.transposes && board.files() != board.ranks() {
            return false;
        }
        // Cells make a grid like the points, with one file and one rank fewer.
        board.squares().all(|square| {
            let image = self.image_in_grid(square, board.files() - 1, board.ranks() - 1);
            image.is_some_and(|image| board.value(image) == board.value(square))
        })
    }

    fn image_in_grid(&self, point: Point, files: usize, ranks: usize) -> Option<Point> {
        let mut file = point.file();
        let mut rank = point.rank();
        if file >= files || rank >= ranks {
            return None;
        }
        if self.transposes {
            core::mem::swap(&mut file, &mut rank);
        }
        if self.mirrors_files {
            file = files - 1 - file;
        }
        if self.mirrors_ranks {
            rank = ranks - 1 - rank;
        }
        Point::new(file, rank)
    }

    /// The symmetry that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Symmetry {
        if !self.transposes {
            return *self;
        }
        Symmetry {
            mirrors_files: self.mirrors_ranks,
            mirrors_ranks: self.mirrors_files,
            ..*self
        }
    }

    /// Where a point goes, or `None` if it is off the board.
    pub fn point(&self, point: Point) -> Option<Point> {
        self.image_in_grid(point, self.space.files, self.space.ranks)
    }

    /// What an action becomes, or `None` if the space has no such action.
    pub fn action(&self, action: Action) -> Option<Action> {
        let mv = self.space.to_move(action)?;
        let piece = match mv.touch() {
            Touch::Board(from) => Touch::Board(self.point(from)?),
            in_reserve => in_reserve,
        };
        self.space.action(piece.to(self.point(mv.to())?))
    }

    /// Maps anything that has an item for each action, such as a mask or a policy.
    ///
    /// # Errors
    ///
    /// A slice does not have [`Space::actions`] items.
    pub fn map_actions<T: Copy>(&self, items: &[T], mapped: &mut [T]) -> Result<(), SpaceError> {
        check_length("items", items.len(), self.space.actions())?;
        check_length("mapped", mapped.len(), self.space.actions())?;
        let images = self.point_images();
        let points = self.space.point_count();
        for (piece, row) in items.chunks_exact(points).enumerate() {
            let image = match piece.checked_sub(RESERVE_PIECES) {
                Some(origin) => RESERVE_PIECES + usize::from(images[origin]),
                None => piece,
            };
            permute(row, &images, &mut mapped[image * points..]);
        }
        Ok(())
    }

    /// Maps the planes of one observation.
    ///
    /// # Errors
    ///
    /// A slice does not have [`Space::observation_len`] items.
    pub fn map_planes<T: Copy>(&self, planes: &[T], mapped: &mut [T]) -> Result<(), SpaceError> {
        check_length("planes", planes.len(), self.space.observation_len())?;
        check_length("mapped", mapped.len(), self.space.observation_len())?;
        let images = self.point_images();
        let points = self.space.point_count();
        let plane_of_values = PLANES_PER_PLAYER * self.space.players.count();
        for (index, plane) in planes.chunks_exact(points).enumerate() {
            let mapped = &mut mapped[index * points..][..points];
            if index == plane_of_values {
                // This plane is about cells and not points, and a symmetry keeps their values.
                mapped.copy_from_slice(plane);
            } else {
                permute(plane, &images, mapped);
            }
        }
        Ok(())
    }

    /// For each point's number, the number of its image.
    fn point_images(&self) -> [u8; MAX_POINTS] {
        core::array::from_fn(|number| {
            let point = self.space.numbered_point(number);
            let image = point.and_then(|point| self.point(point));
            image.map_or(0, |image| self.space.point_number(image) as u8)
        })
    }
}

/// Moves the item of each point to that point's image.
fn permute<T: Copy>(row: &[T], images: &[u8], mapped: &mut [T]) {
    for (&item, &image) in row.iter().zip(images) {
        mapped[usize::from(image)] = item;
    }
}
