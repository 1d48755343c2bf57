//! Serving the book, and building it again when a source changes.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use axum::Router;
use axum::http::header::{CACHE_CONTROL, HeaderValue};
use axum::middleware::map_response;
use axum::response::Response;
use notify::{Config, Event, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};
use tokio::net::TcpListener;
use tokio::runtime::Runtime;
use tower_http::services::{ServeDir, ServeFile};
use tower_livereload::LiveReloadLayer;

use crate::folders::root;
use crate::folders::{SOURCES, replace};
use crate::links;
use crate::{playground, render};

#[derive(clap::Args)]
#[group(id = "serving", conflicts_with = "build")]
pub struct Options {
    /// The address to listen on
    #[arg(short = 'n', long, default_value = "127.0.0.1")]
    hostname: String,
    /// The port to listen on; 0 takes any that is free
    #[arg(short, long, default_value_t = 3000)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// How to notice a change
    #[arg(long, default_value = "poll")]
    watcher: Method,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Method {
    /// Look every second, which works on any file system
    Poll,
    /// Let the operating system tell
    Native,
}

type Events = Receiver<notify::Result<Event>>;

/// Serves the book until the process is interrupted.
pub fn run(options: &Options, folder: &Path) -> Result<()> {
    let Options { hostname, port, .. } = options;
    // Open the port first, so that the user does not wait for a build before learning that the port
    // is in use.
    let runtime = Runtime::new()?;
    let listener = runtime.block_on(TcpListener::bind((hostname.as_str(), *port)));
    let listener = listener.with_context(|| {
        format!("cannot listen on port {port} of {hostname}; --port chooses another")
    })?;
    let address = format!("http://{}/", listener.local_addr()?);

    let (_watcher, events) = watch(options.watcher)?;
    build(folder)?;

    let live_reload = LiveReloadLayer::new();
    let reloader = live_reload.reloader();
    let pages = ServeDir::new(folder).not_found_service(ServeFile::new(folder.join("404.html")));
    let site = Router::new().fallback_service(pages).layer(map_response(uncached));
    runtime.spawn(axum::serve(listener, site.layer(live_reload)).into_future());
    eprintln!("The book is at {address}");
    if !options.no_open
        && let Err(error) = opener::open_browser(&address)
    {
        eprintln!("No browser opened ({error}), so open that address yourself.");
    }

    let rebuild = |has_new_code: bool| {
        let compiled = if has_new_code { playground::build() } else { Ok(()) };
        match compiled.and_then(|()| build(folder)) {
            Ok(()) => {
                reloader.reload();
                eprintln!("Rebuilt.");
            }
            Err(error) => eprintln!("error: {error:#}\nThe last good build is still served."),
        }
    };
    // The text is already being served, because the playground takes much longer to compile.
    eprintln!(
        "You can read it now. The playground and the steppers appear when they are compiled."
    );
    rebuild(true);
    eprintln!("Watching for changes. Ctrl-C stops it.");
    loop {
        let changed = next_changes(&events)?;
        rebuild(changed.iter().any(|path| path.extension().is_some_and(|end| end == "rs")));
    }
}

/// Builds the book. A dead link is only a warning here, because the author may be about to write
/// the missing page.
fn build(folder: &Path) -> Result<()> {
    let site = render::book(true)?;
    if let Err(error) = links::check(&site) {
        eprintln!("warning: {error}");
    }
    replace(folder, &site)
}

/// Turns off caching, or else the browser would keep a script or page from before the last change.
async fn uncached(mut response: Response) -> Response {
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    response
}

fn watch(method: Method) -> Result<(Box<dyn Watcher>, Events)> {
    let (sender, events) = mpsc::channel();
    let config = Config::default().with_poll_interval(Duration::from_secs(1));
    let mut watcher: Box<dyn Watcher> = match method {
        Method::Poll => Box::new(PollWatcher::new(sender, config)?),
        Method::Native => Box::new(RecommendedWatcher::new(sender, config)?),
    };
    for source in SOURCES {
        watcher.watch(&root().join(source), RecursiveMode::Recursive)?;
    }
    Ok((watcher, events))
}

/// Waits for a source to change. Saving a file may cause several events, so this then waits until
/// the events pause.
fn next_changes(events: &Events) -> Result<Vec<PathBuf>> {
    let mut changed = Vec::new();
    while changed.is_empty() {
        changed.extend(sources_changed(events.recv()?));
    }
    while let Ok(event) = events.recv_timeout(Duration::from_millis(200)) {
        changed.extend(sources_changed(event));
    }
    Ok(changed)
}

/// The source files that an event changed. Reads are ignored, and so are writes to the playground's
/// folder, because a build causes both and must not trigger another build.
fn sources_changed(event: notify::Result<Event>) -> Vec<PathBuf> {
    let event = event.inspect_err(|error| eprintln!("warning: {error}")).ok();
    let mut paths = event.filter(|event| !event.kind.is_access()).unwrap_or_default().paths;
    paths.retain(|path| !path.starts_with(root().join(playground::FOLDER)) && !path.is_dir());
    paths
}
