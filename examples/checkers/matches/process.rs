//! An outside engine's process, which never outlives its owner.

use std::{
    io,
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
};

pub(super) struct Process(Child);

impl Process {
    /// Runs a program, which is the first word, with a pipe for its input. Its standard error is
    /// dropped, so that nothing that it writes reaches the terminal.
    pub(super) fn start(words: &[String], output: Stdio) -> io::Result<Process> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(output)
            .stderr(Stdio::null());
        // In a group of its own, an engine that a script has started can be ended with the script.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        command.spawn().map(Process)
    }

    pub(super) fn take_input(&mut self) -> io::Result<ChildStdin> {
        self.0.stdin.take().ok_or(io::ErrorKind::BrokenPipe.into())
    }

    pub(super) fn take_output(&mut self) -> io::Result<ChildStdout> {
        self.0.stdout.take().ok_or(io::ErrorKind::BrokenPipe.into())
    }

    pub(super) fn has_ended(&mut self) -> bool {
        !matches!(self.0.try_wait(), Ok(None))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Each of these fails only if there is nothing left to end.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};

            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
