//! Turns games into PDN on a second thread, since that takes longer than reading them.

use std::{
    io, mem,
    sync::mpsc::{self, Receiver, Sender},
    thread,
};

use checkers_pdn::{Entry, Writer};

use crate::game::FileGame;

/// A batch is handed over once this much more input has been read, which bounds its memory.
const BATCH_INPUT_BYTES: u64 = 32 << 10;
/// With this many batches under way, neither thread waits for the other at every batch.
const BATCHES_UNDER_WAY: usize = 3;

/// Takes games, and passes the PDN of each to `deliver` some time later, in the same order.
pub(crate) struct Converter<F> {
    deliver: F,
    to_thread: Sender<Batch>,
    from_thread: Receiver<io::Result<Batch>>,
    under_way: usize,
    /// The batch that is being filled.
    batch: Batch,
    /// How much input had been read when that batch was begun.
    batch_start: u64,
}

#[derive(Default)]
struct Batch {
    /// These come back with the text, because memory is freed fastest where it was allocated.
    entries: Vec<Entry>,
    text: Vec<u8>,
    /// Where each game ends in the text.
    ends: Vec<usize>,
}

impl Batch {
    fn convert(mut self) -> io::Result<Batch> {
        for entry in &self.entries {
            Writer::new(&mut self.text).write(&entry.normalized())?;
            self.ends.push(self.text.len());
        }
        Ok(self)
    }
}

impl<F: FnMut(&[u8]) -> io::Result<()>> Converter<F> {
    pub(crate) fn new(deliver: F) -> io::Result<Converter<F>> {
        let (to_thread, batches) = mpsc::channel::<Batch>();
        let (results, from_thread) = mpsc::channel();
        // The thread ends when the converter is dropped, which closes both channels.
        thread::Builder::new().spawn(move || {
            for batch in batches {
                if results.send(batch.convert()).is_err() {
                    break;
                }
            }
        })?;
        Ok(Converter {
            deliver,
            to_thread,
            from_thread,
            under_way: 0,
            batch: Batch::default(),
            batch_start: 0,
        })
    }

    pub(crate) fn push(&mut self, game: FileGame<'_>) -> io::Result<()> {
        self.batch.entries.push(game.entry);
        let bytes_read = game.bar.position();
        if bytes_read - self.batch_start < BATCH_INPUT_BYTES {
            return Ok(());
        }
        self.batch_start = bytes_read;
        self.hand_over()?;
        if self.under_way == BATCHES_UNDER_WAY {
            self.deliver_oldest()?;
        }
        Ok(())
    }

    /// Delivers the games that are still under way.
    pub(crate) fn finish(mut self) -> io::Result<()> {
        self.hand_over()?;
        while self.under_way > 0 {
            self.deliver_oldest()?;
        }
        Ok(())
    }

    fn hand_over(&mut self) -> io::Result<()> {
        self.under_way += 1;
        let batch = mem::take(&mut self.batch);
        self.to_thread.send(batch).map_err(io::Error::other)
    }

    fn deliver_oldest(&mut self) -> io::Result<()> {
        self.under_way -= 1;
        let batch = self.from_thread.recv().map_err(io::Error::other)??;
        let mut start = 0;
        for end in batch.ends {
            (self.deliver)(&batch.text[start..end])?;
            start = end;
        }
        Ok(())
    }
}
