//! Ties a program's life to Parlour's, so that it ends with all its children even if Parlour is killed.

pub use system::{ProcessGroup, spawn};

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// A process that waits for its input to close, which the kernel does however Parlour ends, and then
    /// kills its own process group. The engine joins that group, and its arguments never reach this shell.
    pub struct ProcessGroup(Child);

    pub fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        let watcher = Command::new("/bin/sh")
            .args(["-c", "read -r line; kill -s KILL 0"])
            .env_clear()
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        let group = ProcessGroup(watcher);
        Ok((command.process_group(group.0.id().cast_signed()).spawn()?, group))
    }

    impl Drop for ProcessGroup {
        fn drop(&mut self) {
            // Waiting closes its input first.
            let _ = self.0.wait();
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    /// Windows ends a job's processes when its last handle closes.
    pub type ProcessGroup = Job;

    pub fn spawn(command: &mut Command) -> io::Result<(Child, ProcessGroup)> {
        let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
        let child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;
        // This fails for a program that has already ended, which its closed output then reports.
        let _ = job.assign_process(child.as_raw_handle() as isize);
        Ok((child, job))
    }
}
