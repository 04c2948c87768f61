//! The caller's functions, as a job's output and watcher. Those must be `Send`, and functions of
//! JavaScript are not, so they are kept beside the job.

use std::cell::RefCell;
use std::io::{self, Write};

use js_sys::{Function, Uint8Array};
use kletka::batch::Watcher;
use kletka::unstable::{Family, other_kind};
use kletka_bridge::without_name;
use wasm_bindgen::JsValue;

struct Lent {
    write: Function,
    tell: Function,
    progress: Option<Function>,
    thrown: Option<JsValue>,
}

thread_local! {
    /// A stack, since a function may itself run a job.
    static LENT: RefCell<Vec<Lent>> = const { RefCell::new(Vec::new()) };
}

pub struct Host;

impl Host {
    /// Does `work` with these functions, and fails with whatever one of them threw.
    pub fn lend<T>(
        write: Function,
        tell: Function,
        progress: Option<Function>,
        work: impl FnOnce() -> T,
    ) -> Result<T, JsValue> {
        let thrown = None;
        LENT.with_borrow_mut(|lent| {
            lent.push(Lent {
                write,
                tell,
                progress,
                thrown,
            })
        });
        let result = work();
        let thrown = LENT.with_borrow_mut(|lent| lent.pop()?.thrown);
        thrown.map_or(Ok(result), Err)
    }

    fn call(choose: impl FnOnce(&Lent) -> Option<&Function>, argument: impl FnOnce() -> JsValue) {
        let function =
            LENT.with_borrow(|lent| choose(lent.last().filter(|it| it.thrown.is_none())?).cloned());
        if let Some(Err(thrown)) = function.map(|it| it.call1(&JsValue::NULL, &argument())) {
            LENT.with_borrow_mut(|lent| lent.last_mut().map(|lent| lent.thrown = Some(thrown)));
        }
    }
}

impl Watcher for Host {
    fn other_kind(&self, opening: &str, family: Family, began_well: bool) -> Option<String> {
        other_kind(opening, family, began_well)
    }

    fn message(&self, message: &str) {
        Self::call(|lent| Some(&lent.tell), || without_name(message).into());
    }

    fn progress(&self, done: Option<f64>) {
        Self::call(|lent| lent.progress.as_ref(), || done.into());
    }

    fn should_stop(&self) -> bool {
        LENT.with_borrow(|lent| lent.last().is_some_and(|lent| lent.thrown.is_some()))
    }
}

impl Write for Host {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        Self::call(|lent| Some(&lent.write), || Uint8Array::from(bytes).into());
        match self.should_stop() {
            true => Err(io::ErrorKind::BrokenPipe.into()),
            false => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
