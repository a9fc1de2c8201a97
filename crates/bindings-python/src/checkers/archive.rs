//! Reading PDN.

use std::{
    fs::File,
    io::{self, Cursor, Read},
    path::PathBuf,
    sync::{Mutex, PoisonError},
};

use checkers_pdn::{self as pdn, Reader, Svg};
use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
    pybacked::PyBackedBytes,
    types::{PyDict, PyString, PyType},
};

use super::{
    game::Game,
    pdn_text,
    rules::{Rules, RulesArgument, parse_color},
    tree::Node,
};
use crate::{
    errors::Refusal,
    interrupt::Interruptible,
    stored::{self, Reduced},
    values::{parse, word},
};

type Input = Interruptible<Box<dyn Read + Send + Sync>>;

/// A Python file that is open for reading bytes.
struct FileObject(Py<PyAny>);

impl Read for FileObject {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = |py: Python<'_>| -> PyResult<PyBackedBytes> {
            let bytes = self.0.bind(py).call_method1("read", (buffer.len(),))?;
            Ok(bytes.extract()?)
        };
        let bytes = Python::attach(read).map_err(io::Error::other)?;
        let Some(room) = buffer.get_mut(..bytes.len()) else {
            return Err(io::Error::other(
                "the file gave more bytes than were asked for",
            ));
        };
        room.copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}

/// An iterator over the games of a PDN file, which is read only as far as it is asked. `file` is a
/// path, or a file that is open for bytes, such as `gzip.open` gives.
///
/// `rules` are for games that name none; without them the variant is worked out from the moves.
/// The encoding is worked out too, unless it is given, as "utf-8" or "windows-1251".
#[pyfunction]
#[pyo3(signature = (file, *, rules = None, encoding = None))]
pub(super) fn read_pdn(
    file: &Bound<'_, PyAny>,
    rules: Option<RulesArgument>,
    encoding: Option<&str>,
) -> PyResult<Archive> {
    if file.hasattr("read")? {
        return Archive::new(Box::new(FileObject(file.clone().unbind())), rules, encoding);
    }
    let path: PathBuf = file.extract()?;
    let file = File::open(&path).map_err(|error| {
        PyOSError::new_err((
            error.raw_os_error(),
            error.to_string(),
            path.into_os_string(),
        ))
    })?;
    Archive::new(Box::new(file), rules, encoding)
}

/// As `read_pdn`, for PDN that is held in a str or in bytes.
#[pyfunction]
#[pyo3(signature = (text, *, rules = None, encoding = None))]
pub(super) fn parse_pdn(
    text: &Bound<'_, PyAny>,
    rules: Option<RulesArgument>,
    encoding: Option<&str>,
) -> PyResult<Archive> {
    if text.is_instance_of::<PyString>() {
        if encoding.is_some() {
            return Err(PyValueError::new_err("a str has no encoding: give bytes"));
        }
        let text: String = text.extract()?;
        return Archive::new(Box::new(Cursor::new(text)), rules, Some("utf-8"));
    }
    let bytes: &[u8] = text.extract()?;
    Archive::new(Box::new(Cursor::new(bytes.to_vec())), rules, encoding)
}

/// An iterator over the games of some PDN. A faulty game is yielded too, with its `faults`.
#[pyclass(module = "checkers_core")]
pub(super) struct Archive(Mutex<pdn::Archive<Input>>);

impl Archive {
    fn new(
        input: Box<dyn Read + Send + Sync>,
        rules: Option<RulesArgument>,
        encoding: Option<&str>,
    ) -> PyResult<Archive> {
        let mut reader = Reader::new(Interruptible(input));
        if let Some(encoding) = encoding {
            // Python spells "latin-1" with a hyphen, and the web does not.
            reader = reader.encoding(parse(&encoding.replace("latin-", "latin"))?);
        }
        let mut archive = pdn::Archive::new(reader);
        if let Some(rules) = rules {
            archive = archive.default_rules(rules.0);
        }
        Ok(Archive(archive.into()))
    }

    /// The mutex is never locked. It is there because a Python class must be `Sync`.
    fn inner(&mut self) -> &mut pdn::Archive<Input> {
        let archive = self.0.get_mut();
        archive.unwrap_or_else(PoisonError::into_inner)
    }
}

#[pymethods]
impl Archive {
    /// The rules that were worked out for games that name none, or None if there has been no need.
    #[getter]
    fn guess(&mut self) -> Option<Rules> {
        self.inner().guess().map(|guess| Rules(guess.rules()))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<Entry>> {
        let archive = self.inner();
        let entry = py.detach(|| archive.next()).transpose()?;
        Ok(entry.map(|entry| Entry {
            entry,
            original_faults: None,
        }))
    }
}

/// A game of an archive: what is written, and what came of replaying it.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Entry {
    entry: pdn::Entry,
    /// The faults of the entry that this is a copy of. Its own text is tidier, and has other places.
    original_faults: Option<Vec<Py<PyAny>>>,
}

#[pymethods]
impl Entry {
    /// A copy of the tags, in the order in which they are written.
    #[getter]
    fn tags<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let tags = PyDict::new(py);
        for (name, value) in self.entry.record().tags() {
            tags.set_item(name, value)?;
        }
        Ok(tags)
    }

    /// The rules under which it was replayed.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(self.entry.rules())
    }

    /// "first-wins", "second-wins", "draw" or None. PDN scores the side that moves first, first.
    #[getter]
    fn result(&self) -> Option<String> {
        self.entry.record().result().map(word)
    }

    /// Everything that is wrong with the game, as PdnError objects in the order of the text.
    #[getter]
    fn faults(&self, py: Python<'_>) -> Vec<Py<PyAny>> {
        match &self.original_faults {
            Some(faults) => faults.iter().map(|fault| fault.clone_ref(py)).collect(),
            None => {
                let faults = self.entry.faults().iter().map(Refusal::to_exception);
                faults
                    .map(|fault| fault.into_value(py).into_any())
                    .collect()
            }
        }
    }

    /// The name of whoever had "white" or "black", or None.
    fn player(&self, color: &str) -> PyResult<Option<&str>> {
        Ok(self.entry.player(parse_color(color)?))
    }

    /// The main line with its result. It raises PdnError if that is not legal.
    ///
    /// PDN seldom says why a game ended. If neither the board nor a tag does, the outcome's reason is
    /// given as "resignation" or "agreement".
    fn game(&self) -> PyResult<Game> {
        let game = self.entry.game().map_err(Refusal::to_exception)?;
        Ok(game.clone().into())
    }

    /// The main line as far as it is legal, or None if its start cannot be read.
    fn legal_part(&self) -> Option<Game> {
        self.entry.legal_part().cloned().map(Game::from)
    }

    /// The first node of a new tree of its moves, variations and comments, which can be edited.
    fn tree(&self) -> PyResult<Node> {
        let tree = self.entry.tree().map_err(Refusal::to_exception)?;
        Ok(Node::start_of(tree))
    }

    /// The game in PDN 3.0, with its rules named and all its notes.
    fn pdn(&self) -> PyResult<String> {
        pdn_text::write(&self.entry.normalized())
    }

    /// Reads a pickle: the stored form of some rules, one game in PDN, and its faults.
    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        rules: &str,
        text: &str,
        faults: Vec<Py<PyAny>>,
    ) -> PyResult<Entry> {
        Ok(Entry {
            entry: pdn_text::read(rules, text)?,
            original_faults: Some(faults),
        })
    }

    /// The picture that a notebook shows: the last legal position.
    fn _repr_svg_(&self) -> Option<String> {
        Some(Svg::of_game(self.entry.legal_part()?).to_string())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let faults = self.entry.faults();
        // Written out, a game of which nothing is left would pass for a legal one.
        if let Some(fault) = faults.iter().find(|fault| fault.kind().voids_record()) {
            return Err(fault.to_exception());
        }
        let rules = stored::to_json(&self.entry.rules())?;
        let text = pdn_text::write(self.entry.record())?;
        stored::reduce_to_method::<Entry>(py, "_restore", (rules, text, self.faults(py)))
    }

    fn __repr__(&self) -> String {
        let line = self.entry.record().place().line();
        format!("<Entry of {} at line {line}>", self.entry.rules())
    }
}
