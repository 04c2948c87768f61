//! Battleship against the computer.

use std::process;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError, TryLockError};

use pyo3::prelude::*;

use crate::background::{Background, forked};
use crate::error::refused;

#[pyclass(module = "kletka._native", frozen)]
pub struct Game {
    game: Arc<Mutex<kletka_bridge::Game>>,
    /// The process that last made a move.
    process: AtomicU32,
}

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, options: String) -> PyResult<Self> {
        let (game, _) = Background::start(move |_| kletka_bridge::Game::new(&options))?.end(py)?;
        Ok(Self {
            game: Arc::new(game.map_err(refused)?.into()),
            process: process::id().into(),
        })
    }

    fn call(&self, py: Python<'_>, name: String, argument: String) -> PyResult<String> {
        // A move that was being made at a fork never ends in the child.
        if self.process.load(Relaxed) != process::id()
            && matches!(self.game.try_lock(), Err(TryLockError::WouldBlock))
        {
            return Err(forked());
        }
        self.process.store(process::id(), Relaxed);
        let game = Arc::clone(&self.game);
        let work = Background::start(move |_| {
            let mut game = game.lock().unwrap_or_else(PoisonError::into_inner);
            game.call(&name, &argument)
        })?;
        work.end(py)?.0.map_err(refused)
    }
}
