//! Talks to a program while it runs.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    path::Path,
    process::{Child, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use crate::pipes::{Run, command};

/// This only turns a test that would hang into one that fails.
const PATIENCE: Duration = Duration::from_secs(120);

/// A program that is ended when this is dropped.
pub(crate) struct Running {
    child: Child,
    out: Receiver<String>,
    err: Receiver<String>,
}

impl Running {
    pub(crate) fn start(folder: impl AsRef<Path>, line: &str) -> Running {
        let mut child = command(folder, line)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        Running {
            out: lines_of(child.stdout.take().unwrap()),
            err: lines_of(child.stderr.take().unwrap()),
            child,
        }
    }

    #[cfg(unix)]
    pub(crate) fn id(&self) -> u32 {
        self.child.id()
    }

    pub(crate) fn send(&mut self, lines: impl AsRef<[u8]>) {
        let input = self.child.stdin.as_mut().unwrap();
        input.write_all(lines.as_ref()).unwrap();
        input.write_all(b"\n").unwrap();
    }

    /// The lines of output up to the first that starts so, which is included.
    pub(crate) fn read_to(&self, start: &str) -> Vec<String> {
        let mut lines = Vec::new();
        loop {
            let Ok(line) = self.out.recv_timeout(PATIENCE) else {
                panic!("no {start:?} after {lines:#?}");
            };
            let is_last = line.starts_with(start);
            lines.push(line);
            if is_last {
                return lines;
            }
        }
    }

    /// What follows this start in the first line of standard error that has it.
    pub(crate) fn note_after(&self, start: &str) -> String {
        loop {
            let line = self.err.recv_timeout(PATIENCE).unwrap();
            if let Some(rest) = line.strip_prefix(start) {
                return rest.to_owned();
            }
        }
    }

    /// Closes the input, and collects what has not been read. A signal gives the status -1.
    pub(crate) fn finish(mut self) -> Run {
        let status = self.child.wait().unwrap();
        Run {
            status: status.code().unwrap_or(-1),
            out: self.out.iter().map(|line| line + "\n").collect(),
            err: self.err.iter().map(|line| line + "\n").collect(),
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if the program has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn lines_of(pipe: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    thread::spawn(move || {
        let mut lines = BufReader::new(pipe).lines();
        lines.try_for_each(|line| sender.send(line.unwrap()))
    });
    lines
}

/// One end of a DXP connection, in plain text, so that it shares no mistake with the program.
pub(crate) struct Wire(BufReader<TcpStream>);

impl Wire {
    pub(crate) fn new(stream: TcpStream) -> Wire {
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        Wire(BufReader::new(stream))
    }

    pub(crate) fn send(&mut self, message: &str) {
        let framed = format!("{message}\0");
        self.0.get_mut().write_all(framed.as_bytes()).unwrap();
    }

    /// The next message, which is empty once the other end has hung up.
    pub(crate) fn receive(&mut self) -> String {
        let mut bytes = Vec::new();
        self.0.read_until(0, &mut bytes).unwrap();
        bytes.pop();
        String::from_utf8(bytes).unwrap()
    }

    pub(crate) fn ask(&mut self, message: &str) -> String {
        self.send(message);
        self.receive()
    }
}
