//! The bounds of alpha-beta.

use crate::score::WIN;

/// The scores that matter at a node, which are those strictly between `alpha` and `beta`.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub(super) alpha: i32,
    pub(super) beta: i32,
}

impl Window {
    pub(super) const FULL: Window = Window {
        alpha: -WIN - 1,
        beta: WIN + 1,
    };

    /// The window that only shows whether a score is above `alpha`.
    #[inline]
    pub(super) fn null(alpha: i32) -> Window {
        Window {
            alpha,
            beta: alpha + 1,
        }
    }

    #[inline]
    pub(super) fn is_null(self) -> bool {
        self.beta - self.alpha == 1
    }

    /// The same window as the other side sees it.
    #[inline]
    pub(super) fn negated(self) -> Window {
        Window {
            alpha: -self.beta,
            beta: -self.alpha,
        }
    }
}
