//! Where a link in one of the book's pages leads.

/// Whether it leads to another site.
pub fn is_external(link: &str) -> bool {
    link.contains(':')
}

/// The file that a link in `page` leads to, and the anchor, which may be empty. A link that climbs
/// above the site's root leads nowhere.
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
