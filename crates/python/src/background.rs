//! Work on a thread of its own, so that the caller can wait without the GIL and still hear Ctrl-C.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;
use std::{mem, process};

use kletka::batch::Watcher;
use kletka::unstable::{Family, other_kind};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::error::refused;

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);
/// How far the work may run ahead of its reader.
const EVENTS_AHEAD: usize = 4;
/// As much as a main thread has, for the searches that recurse.
const STACK: usize = 8 << 20;

pub enum Event<T> {
    Bytes(Vec<u8>),
    Message(String),
    End(T),
}

/// The caller's end. Dropping it stops the work.
pub struct Background<T> {
    /// `None` only as it is dropped.
    events: Option<Mutex<Receiver<Event<T>>>>,
    is_unwanted: Arc<AtomicBool>,
    /// The process that has the thread. A fork copies no threads.
    process: u32,
}

/// The work's end.
pub struct Link<T> {
    events: SyncSender<Event<T>>,
    is_unwanted: Arc<AtomicBool>,
}

pub fn forked() -> PyErr {
    refused("this was begun before the process forked, so it can't go on here; begin it again")
}

impl<T: Send + 'static> Background<T> {
    pub fn start(work: impl FnOnce(&Link<T>) -> T + Send + 'static) -> PyResult<Self> {
        let ((sender, receiver), is_unwanted) = (mpsc::sync_channel(EVENTS_AHEAD), Arc::default());
        let link = Link {
            events: sender,
            is_unwanted: Arc::clone(&is_unwanted),
        };
        std::thread::Builder::new()
            .stack_size(STACK)
            .spawn(move || {
                let _ = link.events.send(Event::End(work(&link)));
            })?;
        Ok(Self {
            events: Some(receiver.into()),
            is_unwanted,
            process: process::id(),
        })
    }

    /// Fails in a child of the process that started it.
    pub fn check_process(&self) -> PyResult<()> {
        match self.process == process::id() {
            true => Ok(()),
            false => Err(forked()),
        }
    }

    pub fn next(&self, py: Python<'_>) -> PyResult<Event<T>> {
        loop {
            py.check_signals()?;
            self.check_process()?;
            let events = self.events.as_ref().ok_or_else(forked)?;
            let wait = || {
                let events = events.lock().unwrap_or_else(PoisonError::into_inner);
                events.recv_timeout(BETWEEN_SIGNAL_CHECKS)
            };
            match py.detach(wait) {
                Ok(event) => return Ok(event),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(PyRuntimeError::new_err(
                        "the engine failed; please report this",
                    ));
                }
            }
        }
    }

    /// What the work returns, and its messages.
    pub fn end(self, py: Python<'_>) -> PyResult<(T, Vec<String>)> {
        let mut messages = Vec::new();
        loop {
            match self.next(py)? {
                Event::End(result) => return Ok((result, messages)),
                Event::Message(message) => messages.push(message),
                Event::Bytes(_) => {}
            }
        }
    }
}

impl<T> Drop for Background<T> {
    fn drop(&mut self) {
        self.is_unwanted.store(true, Relaxed);
        // Closing the channel takes a lock, which the thread may have held at the fork.
        if self.process != process::id() {
            mem::forget(self.events.take());
        }
    }
}

impl<T: Send> Watcher for Link<T> {
    fn other_kind(&self, opening: &str, family: Family, began_well: bool) -> Option<String> {
        other_kind(opening, family, began_well)
    }

    fn message(&self, message: &str) {
        let _ = self.events.send(Event::Message(message.into()));
    }

    fn should_stop(&self) -> bool {
        self.is_unwanted.load(Relaxed)
    }
}

impl<T> Write for &Link<T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.events.send(Event::Bytes(bytes.into())) {
            Ok(()) => Ok(bytes.len()),
            Err(_) => Err(io::ErrorKind::BrokenPipe.into()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
