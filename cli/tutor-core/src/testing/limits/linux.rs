//! The limits on Linux.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};

use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, kill_process_group, prlimit};

use crate::testing::process::OUTPUT_LIMIT;

const MOST_PROCESSES: usize = 100;
const MOST_KILOBYTES: u64 = 4 << 20;

/// A process in a group of its own does not get the user's Ctrl-C, and could then run for ever.
const MOST_CPU_SECONDS: u64 = 1800;

pub fn use_new_process_group(command: &mut Command) {
    command.process_group(0);
}

/// This does nothing unless `child` was started in a group of its own.
pub fn kill_group(child: &Child) {
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
}

pub fn kill_family(child: &Child) {
    let family = family(child);
    kill_group(child);
    for process in family.iter().filter_map(|process| Pid::from_raw(process.id as i32)) {
        let _ = kill_process(process, Signal::KILL);
    }
}

/// Without these limits, an endless loop could fill the memory or the disk before the deadline.
pub fn limit_one_process(child: &Child) {
    limit(child, Resource::As, 2 << 30);
    limit_files_and_time(child);
}

pub fn limit_files_and_time(child: &Child) {
    limit(child, Resource::Fsize, OUTPUT_LIMIT);
    limit(child, Resource::Core, 0);
    limit(child, Resource::Cpu, MOST_CPU_SECONDS);
}

fn limit(child: &Child, resource: Resource, most: u64) {
    let limit = Rlimit { current: Some(most), maximum: Some(most) };
    let _ = prlimit(Some(Pid::from_child(child)), resource, limit);
}

/// The limit that `child` and its own children have gone over together, if there is one.
pub fn excess_of_family(child: &Child) -> Option<&'static str> {
    let family = family(child);
    if family.len() > MOST_PROCESSES {
        return Some("it started more than 100 processes");
    }
    let kilobytes: u64 = family.iter().map(|process| process.kilobytes).sum();
    (kilobytes > MOST_KILOBYTES).then_some("it used more than 4 GB of memory")
}

struct Process {
    id: u64,
    parent: u64,
    group: u64,
    kilobytes: u64,
}

/// The processes that are in the group of `child`, or that descend from `child`.
fn family(child: &Child) -> Vec<Process> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    let ids = entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    let mut others: Vec<Process> = ids.filter_map(read_process).collect();
    let head = u64::from(child.id());
    let mut family: Vec<Process> =
        others.extract_if(.., |process| process.id == head || process.group == head).collect();
    let mut index = 0;
    while let Some(&Process { id, .. }) = family.get(index) {
        family.extend(others.extract_if(.., |process| process.parent == id));
        index += 1;
    }
    family
}

/// The manual page proc_pid_status(5) describes the file that this reads.
fn read_process(id: u64) -> Option<Process> {
    let status = fs::read(format!("/proc/{id}/status")).ok()?;
    let status = String::from_utf8_lossy(&status);
    let field = |name: &str| {
        let value = status.lines().find_map(|line| line.strip_prefix(name));
        value.and_then(|value| value.split_whitespace().next()?.parse().ok()).unwrap_or(0)
    };
    Some(Process {
        id,
        parent: field("PPid:"),
        group: field("NSpgid:"),
        kilobytes: field("VmRSS:"),
    })
}
