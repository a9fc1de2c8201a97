//! The grammar of a line.

use std::{fmt, io::BufRead, str::FromStr};

use crate::protocol::{error::ProtocolError, framing};

/// A command and its arguments, such as `level time=60 inc=1`. It prints without a line ending.
///
/// ```
/// use checkers_engine::protocol::hub::Line;
///
/// let line = Line::new("go").with_flag("think").with("note", "two words");
/// assert_eq!(line.to_string(), "go think note=\"two words\"");
///
/// let line = Line::read(&mut "level time=60 inc=1\n".as_bytes())?.unwrap();
/// assert_eq!(line.value("inc"), Some("1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    command: String,
    arguments: Vec<Argument>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Argument {
    name: String,
    /// A flag has no value.
    value: Option<String>,
}

impl Line {
    /// The most bytes in a line that is read. A game of many thousands of moves fits.
    pub const MAX_LEN: usize = 256 * 1024;

    /// A line with no arguments yet.
    ///
    /// Hub has no escapes. So here and in the names of arguments, a character that cannot be part
    /// of a word becomes `_`.
    pub fn new(command: &str) -> Line {
        Line {
            command: to_word(command),
            arguments: Vec::new(),
        }
    }

    /// Adds `name=value`. In the value, a double quote becomes a single one and a control
    /// character a space, so that no text can end its argument or its line.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl fmt::Display) -> Line {
        let value = value.to_string().replace('"', "'");
        self.arguments.push(Argument {
            name: to_word(name),
            value: Some(value.replace(char::is_control, " ")),
        });
        self
    }

    /// Adds an argument that has no value, such as the `think` of `go think`.
    #[must_use]
    pub fn with_flag(mut self, name: &str) -> Line {
        self.arguments.push(Argument {
            name: to_word(name),
            value: None,
        });
        self
    }

    /// Reads the next line that is not blank, or returns `None` at the end of the input.
    ///
    /// # Errors
    ///
    /// The input fails, or the line is too long, is not UTF-8 or breaks the grammar. Such a line is
    /// passed over, so reading can go on.
    pub fn read(input: &mut impl BufRead) -> Result<Option<Line>, ProtocolError> {
        while let Some(bytes) = framing::read_frame(input, b'\n', Line::MAX_LEN)? {
            if !bytes.trim_ascii().is_empty() || bytes.len() > Line::MAX_LEN {
                return Line::from_bytes(&bytes).map(Some);
            }
        }
        Ok(None)
    }

    fn from_bytes(bytes: &[u8]) -> Result<Line, ProtocolError> {
        parse(bytes).map_err(|error| {
            let text = String::from_utf8_lossy(bytes);
            match Scanner::new(&text).word() {
                Ok(command) => error.in_command(command),
                Err(_) => error,
            }
        })
    }

    /// The first word.
    pub fn command(&self) -> &str {
        &self.command
    }

    /// Whether there is an argument of this name, with a value or without.
    pub fn has(&self, name: &str) -> bool {
        self.arguments.iter().any(|argument| argument.name == name)
    }

    /// The value of the last argument of this name. That of a flag is empty.
    pub fn value(&self, name: &str) -> Option<&str> {
        let mut arguments = self.arguments.iter();
        let argument = arguments.rfind(|argument| argument.name == name)?;
        Some(argument.value.as_deref().unwrap_or_default())
    }
}

impl FromStr for Line {
    type Err = ProtocolError;

    fn from_str(text: &str) -> Result<Line, ProtocolError> {
        Line::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.command)?;
        for Argument { name, value } in &self.arguments {
            match value {
                None => write!(f, " {name}")?,
                // draughtsnet cannot read a value that is quoted without need.
                Some(value) if is_word(value) => write!(f, " {name}={value}")?,
                Some(value) => write!(f, " {name}=\"{value}\"")?,
            }
        }
        Ok(())
    }
}

fn is_blank(symbol: char) -> bool {
    matches!(symbol, ' ' | '\t')
}

fn ends_word(symbol: char) -> bool {
    symbol.is_control() || matches!(symbol, ' ' | '=' | '"')
}

fn is_word(text: &str) -> bool {
    !text.is_empty() && !text.contains(ends_word)
}

fn to_word(text: &str) -> String {
    if text.is_empty() {
        return "_".to_owned();
    }
    text.replace(ends_word, "_")
}

fn parse(bytes: &[u8]) -> Result<Line, ProtocolError> {
    framing::check_len(bytes, Line::MAX_LEN)?;
    let text = str::from_utf8(bytes.trim_ascii_end()).map_err(|error| {
        ProtocolError::syntax("the line is not UTF-8").at_offset(error.valid_up_to())
    })?;
    let mut scanner = Scanner::new(text);
    let mut line = Line::new(scanner.word()?);
    while !scanner.rest.is_empty() {
        let name = scanner.word()?.to_owned();
        let mut value = None;
        if scanner.skip('=') {
            value = Some(scanner.value()?.to_owned());
        }
        line.arguments.push(Argument { name, value });
    }
    Ok(line)
}

/// Takes the parts of a line from the left, each with the blanks before it.
struct Scanner<'a> {
    len: usize,
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    fn new(text: &'a str) -> Scanner<'a> {
        Scanner {
            len: text.len(),
            rest: text,
        }
    }

    fn error(&self, message: &str) -> ProtocolError {
        ProtocolError::syntax(message).at_offset(self.len - self.rest.len())
    }

    /// Takes this sign if it comes next, and returns whether it did.
    fn skip(&mut self, sign: char) -> bool {
        let Some(rest) = self.rest.trim_start_matches(is_blank).strip_prefix(sign) else {
            return false;
        };
        self.rest = rest;
        true
    }

    fn take_until(&mut self, is_end: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(is_end).unwrap_or(self.rest.len());
        let (taken, rest) = self.rest.split_at(end);
        self.rest = rest;
        taken
    }

    fn word(&mut self) -> Result<&'a str, ProtocolError> {
        self.rest = self.rest.trim_start_matches(is_blank);
        match self.take_until(ends_word) {
            "" => Err(self.error("expected a word")),
            word => Ok(word),
        }
    }

    fn value(&mut self) -> Result<&'a str, ProtocolError> {
        if !self.skip('"') {
            return self.word().map_err(|_| self.error("expected a value"));
        }
        let value = self.take_until(|symbol| ends_word(symbol) && !is_quotable(symbol));
        if !self.skip('"') {
            return Err(self.error("expected a closing quote"));
        }
        Ok(value)
    }
}

/// Whether a character that ends a word may stand between quotes.
fn is_quotable(symbol: char) -> bool {
    is_blank(symbol) || symbol == '='
}
