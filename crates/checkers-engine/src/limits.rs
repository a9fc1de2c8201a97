//! When a search ends.

use std::{
    fmt,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use crate::clock::Clock;

/// A function that says whether to stop.
#[derive(Clone, Copy)]
struct Callback<'a>(&'a (dyn Fn() -> bool + Sync));

// A search only ever calls the function, so a panic leaves nothing of ours half changed.
impl UnwindSafe for Callback<'_> {}
impl RefUnwindSafe for Callback<'_> {}

impl fmt::Debug for Callback<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Callback")
    }
}

/// When a search ends: at the first of its limits. Setting a limit again replaces it.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_core::Game;
/// use checkers_engine::{Engine, Limits};
///
/// let limits = Limits::new().depth(4).time(Duration::from_secs(60));
/// let analysis = Engine::new().search(&Game::default(), limits).unwrap();
/// assert_eq!(analysis.depth(), 4);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Limits<'a> {
    pub(crate) depth: u8,
    pub(crate) nodes: u64,
    /// No new depth is started after this many nodes.
    pub(crate) soft_nodes: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) clock: Option<Clock>,
    stop: Option<&'a AtomicBool>,
    callback: Option<Callback<'a>>,
    pondering: Option<&'a AtomicBool>,
}

impl<'a> Limits<'a> {
    /// The greatest depth.
    pub const MAX_DEPTH: u8 = 64;

    /// No limit but the greatest depth. Set another, or most searches will run practically for ever.
    pub fn new() -> Limits<'a> {
        Limits {
            depth: Limits::MAX_DEPTH,
            nodes: u64::MAX,
            soft_nodes: u64::MAX,
            time: None,
            clock: None,
            stop: None,
            callback: None,
            pondering: None,
        }
    }

    /// Limits the depth, to between 1 and [`MAX_DEPTH`](Limits::MAX_DEPTH) plies. Captures and
    /// forced moves are followed further, and unpromising moves less far, so a win in that many
    /// plies may need a greater depth to be seen.
    pub fn depth(self, plies: u8) -> Limits<'a> {
        Limits {
            depth: plies.clamp(1, Limits::MAX_DEPTH),
            ..self
        }
    }

    /// Limits the positions that are visited. With one thread, the result is then the same on every
    /// machine.
    pub fn nodes(self, nodes: u64) -> Limits<'a> {
        Limits { nodes, ..self }
    }

    /// Limits the time.
    ///
    /// This and [`clock`](Limits::clock) read the system's clock, which panics on
    /// `wasm32-unknown-unknown`. Use [`stop_if`](Limits::stop_if) there.
    pub fn time(self, time: Duration) -> Limits<'a> {
        Limits {
            time: Some(time),
            ..self
        }
    }

    /// Lets the engine take a share of the time on its clock: more while its best move keeps
    /// changing, and next to none for an only move.
    pub fn clock(self, clock: Clock) -> Limits<'a> {
        Limits {
            clock: Some(clock),
            ..self
        }
    }

    /// Ends the search soon after another thread sets the flag.
    pub fn stop_when(self, flag: &'a AtomicBool) -> Limits<'a> {
        Limits {
            stop: Some(flag),
            ..self
        }
    }

    /// Ends the search once the function returns `true`. The thread that started the search calls
    /// it about once in a thousand positions. It must still be `Sync`, so that limits can be sent to
    /// the thread that is to search.
    ///
    /// ```
    /// use std::time::{Duration, Instant};
    ///
    /// use checkers_core::Game;
    /// use checkers_engine::{Engine, Limits};
    ///
    /// let start = Instant::now();
    /// let is_late = || start.elapsed() > Duration::from_millis(20);
    /// let analysis = Engine::new().search(&Game::default(), Limits::new().stop_if(&is_late));
    /// assert!(analysis.is_some());
    /// ```
    pub fn stop_if(self, should_stop: &'a (dyn Fn() -> bool + Sync)) -> Limits<'a> {
        Limits {
            callback: Some(Callback(should_stop)),
            ..self
        }
    }

    /// Thinks on the opponent's time: [`time`](Limits::time) and [`clock`](Limits::clock) start to
    /// run only when another thread clears the flag.
    ///
    /// Search the position after the expected reply. If that is played, clear the flag. If not, stop
    /// the search and start another. Other limits, or a forced result, may end the search sooner.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    /// use std::{thread, time::Duration};
    ///
    /// use checkers_core::Game;
    /// use checkers_engine::{Engine, Limits};
    ///
    /// let mut expected = Game::default();
    /// expected.play_text(&"11-15".parse()?)?;
    ///
    /// let is_pondering = AtomicBool::new(true);
    /// let limits = Limits::new().time(Duration::from_millis(10)).ponder_while(&is_pondering);
    /// let analysis = thread::scope(|scope| {
    ///     let search = scope.spawn(|| Engine::new().search(&expected, limits));
    ///     // The opponent has played the expected move, so our time starts to run.
    ///     is_pondering.store(false, Ordering::Relaxed);
    ///     search.join().unwrap()
    /// });
    /// expected.play(analysis.unwrap().best_move())?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ponder_while(self, flag: &'a AtomicBool) -> Limits<'a> {
        Limits {
            pondering: Some(flag),
            ..self
        }
    }

    /// The longest that a search may run, by its time or by its clock.
    pub(crate) fn most_time(&self) -> Option<Duration> {
        let by_clock = self.clock.map(|clock| clock.budget().most);
        self.time.into_iter().chain(by_clock).min()
    }

    pub(crate) fn is_told_to_stop(&self) -> bool {
        is_set(self.stop) || self.callback.is_some_and(|callback| callback.0())
    }

    pub(crate) fn is_pondering(&self) -> bool {
        is_set(self.pondering)
    }
}

impl Default for Limits<'_> {
    fn default() -> Self {
        Limits::new()
    }
}

fn is_set(flag: Option<&AtomicBool>) -> bool {
    flag.is_some_and(|flag| flag.load(Ordering::Relaxed))
}
