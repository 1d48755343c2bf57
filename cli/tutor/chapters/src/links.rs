//! Where a link in one of the book's pages leads.

/// Whether a link leads to another site.
pub fn is_external(link: &str) -> bool {
    link.contains(':')
}

/// Returns the file that a link in `page` leads to, and the link's anchor, which may be empty.
/// Returns `None` if the link's `..` parts go above the site's root.
pub fn resolve<'a>(page: &str, link: &'a str) -> Option<(String, &'a str)> {
    let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
    let mut path: Vec<&str> = page.split('/').collect();
    if !file.is_empty() {
        path.pop();
    }
    for part in file.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = path.pop()?,
            name => path.push(name),
        }
    }
    Some((path.join("/"), anchor))
}
