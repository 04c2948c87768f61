//! Turns a search that calls back into an iterator.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use crate::batch::Watcher;
use crate::work::{Pulse, Work, go_on_if};
use crate::{Error, ErrorKind, Settings};

/// How many items may be found before they are asked for.
const AHEAD: usize = 64;

/// An iterator over what a search finds: new puzzles, or solutions. The search runs on other
/// threads, a little ahead, and stops when this is dropped.
///
/// If it is refused or cut short, the last item is the [`Error`] that says why.
pub struct Found<T> {
    items: Receiver<Result<T, Error>>,
    search: Option<JoinHandle<()>>,
    dropped: Arc<Dropped>,
}

#[derive(Default)]
struct Dropped(AtomicBool);

impl Watcher for Dropped {
    fn should_stop(&self) -> bool {
        self.0.load(Relaxed)
    }
}

impl<T: Send + 'static> Found<T> {
    /// Starts `search`, which gives each item to its second argument until that breaks off.
    #[doc(hidden)]
    pub fn start(
        settings: &Settings,
        search: impl FnOnce(Work, &mut (dyn FnMut(T) -> ControlFlow<()> + Send)) -> Result<(), Error>
        + Send
        + 'static,
    ) -> Result<Self, Error> {
        if !cfg!(feature = "threads") {
            return Err(Error::new(say!("an iterator needs the `threads` feature")));
        }
        let ((sender, items), settings) = (mpsc::sync_channel(AHEAD), settings.clone());
        let dropped = Arc::<Dropped>::default();
        let watcher = dropped.clone();
        let search = thread::Builder::new().spawn(move || {
            let (settings, pulse) = (&settings, Some(&Pulse::new(&*watcher)));
            let give = &mut |item| go_on_if(sender.send(Ok(item)).is_ok());
            if let Err(error) = search(Work { settings, pulse }, give) {
                // Nobody may be listening any more.
                let _ = sender.send(Err(error));
            }
        });
        let search = Some(search.map_err(|error| Error::of_kind(ErrorKind::Io, error))?);
        Ok(Self {
            items,
            search,
            dropped,
        })
    }
}

impl<T> Iterator for Found<T> {
    type Item = Result<T, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = self.items.recv().ok();
        // A search that broke down must not pass for one that found everything.
        if let Some(Err(panic)) = (self.search.take_if(|_| item.is_none())).map(JoinHandle::join) {
            std::panic::resume_unwind(panic);
        }
        item
    }
}

impl<T> Drop for Found<T> {
    fn drop(&mut self) {
        self.dropped.0.store(true, Relaxed);
    }
}

impl<T> fmt::Debug for Found<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Found").finish_non_exhaustive()
    }
}
