//! The system calls that are allowed in the sandbox.
//!
//! Landlock alone is not enough. It would still let a program send UDP packets, change the
//! permissions of any file, or kill the grader.

use std::collections::BTreeMap;
use std::env::consts::ARCH;

use anyhow::Result;
use libc::*;
use seccompiler::SeccompCmpOp::{self, Eq, Le, MaskedEq};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCondition, SeccompFilter, SeccompRule,
};

/// The calls for memory, threads and clocks. They affect nothing outside the process.
#[rustfmt::skip]
const COMPUTING: &[c_long] = &[
    SYS_brk, SYS_madvise, SYS_mmap, SYS_mprotect, SYS_mremap, SYS_munmap,
    SYS_futex, SYS_rseq, SYS_sched_getaffinity, SYS_sched_yield, SYS_set_robust_list,
    SYS_set_tid_address, SYS_getpid, SYS_gettid, SYS_getrandom, SYS_exit, SYS_exit_group,
    SYS_clock_gettime, SYS_clock_nanosleep, SYS_nanosleep, SYS_ppoll, SYS_restart_syscall,
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_sigaltstack,
];

/// The calls for files. Landlock decides which files may be opened, changed or run.
#[rustfmt::skip]
const ON_FILES: &[c_long] = &[
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_pwrite64, SYS_lseek, SYS_close,
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_getdents64, SYS_readlinkat, SYS_getcwd,
    SYS_ftruncate, SYS_fsync, SYS_mkdirat, SYS_unlinkat, SYS_renameat, SYS_renameat2, SYS_execve,
];

/// The further calls that a shell, a compiler or an interpreter needs. A process cannot leave its
/// group, because `setsid` and `setpgid` are not here. It cannot signal the grader either.
#[rustfmt::skip]
const FOR_PROCESSES: &[c_long] = &[
    SYS_wait4, SYS_waitid, SYS_pipe2, SYS_dup, SYS_dup3, SYS_close_range, SYS_chdir, SYS_fchdir,
    SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getppid, SYS_getpgid, SYS_uname,
    SYS_sysinfo, SYS_umask, SYS_getrusage, SYS_times, SYS_clock_getres, SYS_gettimeofday,
    SYS_statfs, SYS_fstatfs, SYS_faccessat2, SYS_flock, SYS_fallocate, SYS_getcpu, SYS_pselect6,
    SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2, SYS_rt_sigsuspend,
    SYS_membarrier, SYS_mincore,
    // Java makes a pair of sockets to close files. They cannot be connected to anything else.
    SYS_socketpair,
    #[cfg(target_arch = "x86_64")] SYS_fork,
    #[cfg(target_arch = "x86_64")] SYS_vfork,
    #[cfg(target_arch = "x86_64")] SYS_pipe,
    #[cfg(target_arch = "x86_64")] SYS_dup2,
    #[cfg(target_arch = "x86_64")] SYS_getpgrp,
    #[cfg(target_arch = "x86_64")] SYS_epoll_wait,
];

/// Older forms of the same calls, which exist only on x86-64.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: &[c_long] = &[
    SYS_access, SYS_arch_prctl, SYS_lstat, SYS_mkdir, SYS_poll, SYS_readlink, SYS_rename, SYS_rmdir,
    SYS_stat, SYS_unlink,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER: &[c_long] = &[];

/// The filter for the compiler, which reads a student's code but does not run it.
pub fn forbid_the_network() -> Result<()> {
    let rules = BTreeMap::from([(SYS_socket, Vec::new())]);
    apply(rules, SeccompAction::Errno(EACCES as u32), SeccompAction::Allow)
}

/// The filter for a student's program. The program may start threads. It may start another process
/// only if `allow_processes`, and the caller must then stop the whole process group at the end.
pub fn allow_only_computing(allow_processes: bool) -> Result<()> {
    let always = COMPUTING.iter().chain(ON_FILES).chain(OLDER).map(|&call| (call, Vec::new()));
    let mut rules: BTreeMap<_, _> = always.collect();
    rules.extend([
        (SYS_clone, vec![when(0, MaskedEq(CLONE_THREAD as u64), CLONE_THREAD)?]),
        // The program may send a signal to itself, as `abort` does, and ask for its own limits.
        (SYS_tgkill, vec![when(0, Eq, std::process::id() as c_int)?]),
        (SYS_prlimit64, vec![when(0, Eq, 0)?]),
        // Commands with numbers above `F_GETFL` can be used to send a signal to another process.
        (SYS_fcntl, vec![when(1, Le, F_GETFL)?]),
        (SYS_openat, rules_for_open(2)?),
        #[cfg(target_arch = "x86_64")]
        (SYS_open, rules_for_open(1)?),
    ]);
    if allow_processes {
        rules.extend(FOR_PROCESSES.iter().map(|&call| (call, Vec::new())));
        // These flags would make a new namespace, or a child of the grader itself.
        let forbidden = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
        rules.insert(SYS_clone, vec![when(0, MaskedEq(forbidden as u64), 0)?]);
        rules.entry(SYS_fcntl).or_default().push(when(1, Eq, F_DUPFD_CLOEXEC)?);
        let requests = [FIOCLEX, FIONCLEX, FIONBIO].map(|request| when(1, Eq, request as c_int));
        rules.insert(SYS_ioctl, requests.into_iter().collect::<Result<_>>()?);
    }
    // Any other call fails as if it did not exist. The C library then tries an older call that is
    // allowed. For example, it uses `clone` in place of `clone3`.
    apply(rules, SeccompAction::Allow, SeccompAction::Errno(ENOSYS as u32))
}

/// The rules for opening a file. `flags` is the position of the argument that holds the flags.
///
/// These rules forbid `O_TRUNC` on a file that is opened only for reading. Before Linux 6.2,
/// Landlock would let a program empty a file in that way.
fn rules_for_open(flags: u8) -> Result<Vec<SeccompRule>> {
    let has = |flag: c_int, value| when(flags, MaskedEq(flag as u64), value);
    Ok(vec![has(O_TRUNC, 0)?, has(O_ACCMODE, O_WRONLY)?, has(O_ACCMODE, O_RDWR)?])
}

fn when(argument: u8, comparison: SeccompCmpOp, value: c_int) -> Result<SeccompRule> {
    let condition =
        SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value as u64)?;
    Ok(SeccompRule::new(vec![condition])?)
}

fn apply(
    rules: BTreeMap<c_long, Vec<SeccompRule>>,
    listed: SeccompAction,
    others: SeccompAction,
) -> Result<()> {
    let filter = SeccompFilter::new(rules, others, listed, ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}
