//! The thread that writes, and the queue of files that wait for it.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{io, mem, panic};

use super::data_folder::DataFolder;
use super::locked;

/// Stands for one save. The default one is settled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(u64);

pub type Write = Box<dyn Fn(&DataFolder) -> io::Result<()> + Send>;

/// Whether a file joins the queue at its front or at its back.
#[derive(Clone, Copy)]
pub enum Priority {
    High,
    Normal,
}

struct Job {
    /// What `write` is given.
    folder: Arc<DataFolder>,
    path: PathBuf,
    write: Write,
    ticket: Ticket,
}

#[derive(Default)]
struct Queue {
    waiting: VecDeque<Job>,
    /// So many at the front are ahead of a fence.
    fenced: usize,
    in_progress: Option<Ticket>,
    /// The last write of each file, if it failed.
    failed: Vec<Job>,
    tickets_given: u64,
    is_closed: bool,
}

#[derive(Default)]
struct Shared {
    queue: Mutex<Queue>,
    changed: Condvar,
}

/// Writes files one at a time on a thread of its own. Dropping it finishes what is queued.
pub struct Writer {
    shared: Arc<Shared>,
    /// `None` if the system refused to start one.
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `on_written` is called on the new thread after each write, even one that failed.
    pub fn start(data: &Arc<DataFolder>, on_written: impl Fn() + Send + 'static) -> Writer {
        let shared = Arc::<Shared>::default();
        let its_shared = shared.clone();
        let thread = thread::Builder::new().name("saves".into()).spawn(move || {
            while let Some(job) = its_shared.next_job() {
                its_shared.run_job(job);
                on_written();
            }
        });
        let thread = thread.inspect_err(|cause| data.report_failure(&data.path, cause.kind())).ok();
        Writer { shared, thread }
    }

    /// A write of the same file that still waits gives up its place, and shares its ticket.
    pub fn add(&self, folder: Arc<DataFolder>, path: PathBuf, priority: Priority, write: Write) -> Ticket {
        if self.thread.is_none() {
            return Ticket::default();
        }
        let mut queue = locked(&self.shared.queue);
        let fenced = queue.fenced;
        if let Some(job) = queue.waiting.range_mut(fenced..).find(|job| job.path == path) {
            job.write = write;
            return job.ticket;
        }
        queue.tickets_given += 1;
        let ticket = Ticket(queue.tickets_given);
        match priority {
            Priority::High => queue.waiting.insert(fenced, Job { folder, path, write, ticket }),
            Priority::Normal => queue.waiting.push_back(Job { folder, path, write, ticket }),
        }
        self.shared.changed.notify_all();
        ticket
    }

    /// Has all that waits written just as it is, and before anything that is added later.
    pub fn fence(&self) {
        let mut queue = locked(&self.shared.queue);
        queue.fenced = queue.waiting.len();
    }

    /// Whether that write has been done, or has failed.
    pub fn is_settled(&self, ticket: Ticket) -> bool {
        let queue = locked(&self.shared.queue);
        queue.in_progress != Some(ticket) && queue.waiting.iter().all(|job| job.ticket != ticket)
    }

    /// Whether the last write of any file failed, or there is no thread to write.
    pub fn is_failing(&self) -> bool {
        self.thread.is_none() || !locked(&self.shared.queue).failed.is_empty()
    }

    /// Blocks until nothing is queued or being written.
    pub fn wait(&self) {
        drop(self.shared.when_idle());
    }

    /// The same, for another thread to call.
    pub fn waiter(&self) -> impl Fn() + Send + use<> {
        let shared = self.shared.clone();
        move || drop(shared.when_idle())
    }

    /// Waits, and then gives each write that failed one more try.
    pub fn flush(&self) {
        let failed = mem::take(&mut self.shared.when_idle().failed);
        for job in failed {
            self.add(job.folder, job.path, Priority::Normal, job.write);
        }
        self.wait();
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        locked(&self.shared.queue).is_closed = true;
        self.shared.changed.notify_all();
        self.thread.take().map(JoinHandle::join);
    }
}

impl Shared {
    fn next_job(&self) -> Option<Job> {
        let mut queue = self.when(|queue| queue.is_closed || !queue.waiting.is_empty());
        queue.fenced = queue.fenced.saturating_sub(1);
        queue.waiting.pop_front().inspect(|job| queue.in_progress = Some(job.ticket))
    }

    fn run_job(&self, job: Job) {
        let data = &*job.folder;
        // A fault in one write must not leave every later card waiting for its save.
        let write = panic::AssertUnwindSafe(|| data.claim().and_then(|()| (job.write)(data)));
        let written = if data.is_retired() {
            Ok(())
        } else {
            panic::catch_unwind(write).unwrap_or(Err(io::ErrorKind::Other.into()))
        };
        if let Err(cause) = &written {
            data.report_failure(&job.path, cause.kind());
        }
        let mut queue = locked(&self.queue);
        queue.failed.retain(|earlier| earlier.path != job.path && !earlier.folder.is_retired());
        if written.is_err() {
            queue.failed.push(job);
        }
        queue.in_progress = None;
        self.changed.notify_all();
    }

    fn when_idle(&self) -> MutexGuard<'_, Queue> {
        self.when(|queue| queue.in_progress.is_none() && queue.waiting.is_empty())
    }

    fn when(&self, holds: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        self.changed
            .wait_while(locked(&self.queue), |queue| !holds(queue))
            .unwrap_or_else(PoisonError::into_inner)
    }
}
