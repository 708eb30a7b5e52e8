//! Every way in which a system asks a program to stop.

use std::io;

/// Starts listening at once, so that a signal during start-up is not fatal.
#[cfg(unix)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use libc::{SIGALRM, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ};
    use tokio::signal::unix::{SignalKind, signal};

    let mut numbers = vec![SIGINT, SIGTERM, SIGQUIT, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU];
    if !is_under_nohup() {
        numbers.push(SIGHUP);
    }
    // LXC stops a container with this one.
    #[cfg(target_os = "linux")]
    numbers.push(libc::SIGPWR);
    let listen = |number| signal(SignalKind::from_raw(number));
    let mut signals = numbers.into_iter().map(listen).collect::<io::Result<Vec<_>>>()?;
    // Once heard, this one is harmless: a write past a limit on file size fails as on a full disk.
    drop(listen(SIGXFSZ)?);
    Ok(async move {
        futures_util::future::select_all(signals.iter_mut().map(|one| Box::pin(one.recv()))).await;
    })
}

/// Listening for a hang-up would undo `nohup`, which has the program ignore it.
#[cfg(unix)]
fn is_under_nohup() -> bool {
    use std::io::IsTerminal;

    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"));
    match ignored.and_then(|mask| u128::from_str_radix(mask.trim(), 16).ok()) {
        Some(mask) => mask & 1 << (libc::SIGHUP - 1) != 0,
        // Only Linux tells. Elsewhere, the sign is that `nohup` takes the output off the terminal.
        None => !io::stdout().is_terminal() && !io::stderr().is_terminal(),
    }
}

#[cfg(windows)]
pub fn stop() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close, ctrl_shutdown};

    let (mut interrupt, mut halt) = (ctrl_c()?, ctrl_break()?);
    let (mut close, mut shutdown) = (ctrl_close()?, ctrl_shutdown()?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = halt.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
