//! Checking that each link in a set of pages leads to a file, and to an anchor in it.
//!
//! Links to other sites are not followed, so that the check needs no network.

use anyhow::{Result, ensure};
use chapters::links::{is_external, resolve};
use regex_lite::Regex;
use tutor_core::files::{self, Files};

pub fn check(site: &Files) -> Result<()> {
    let link = Regex::new(r#"<[a-z]+ [^>]*?\b(?:href|src)="([^"]*)""#)?;
    // Skip `404.html`. It can be served at any address, so its links start from the site's root.
    let pages = site.iter().filter(|(path, _)| path.ends_with(".html") && *path != "404.html");
    let mut dead = Vec::new();
    for (path, page) in pages {
        for found in link.captures_iter(&files::text(page)) {
            if !is_external(&found[1]) && !leads_somewhere(site, path, &found[1]) {
                dead.push(format!("{path}: {}", &found[1]));
            }
        }
    }
    ensure!(dead.is_empty(), "dead links:\n{}", dead.join("\n"));
    Ok(())
}

fn leads_somewhere(site: &Files, page: &str, link: &str) -> bool {
    let Some((file, anchor)) = resolve(page, link) else { return false };
    site.get(&file).is_some_and(|content| {
        anchor.is_empty() || files::text(content).contains(&format!(" id=\"{anchor}\""))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chapters_of_a_workspace_have_no_dead_link() {
        let (root, book) = (crate::folders::root(), crate::folders::root().join("book"));
        let course = tutor_core::course::Course::load(root).unwrap();
        check(&chapters::pages(&book, &course).unwrap()).unwrap();
    }

    #[test]
    fn a_missing_file_or_anchor_is_a_dead_link() {
        let links = [
            ("../b.html#here", true),
            ("https://example.org", true),
            ("../b.html#gone", false),
            ("../../b.html", false),
            ("b.html", false),
            ("#here", false),
        ];
        for (link, alive) in links {
            let site = Files::from([
                ("b.html".into(), r#"<h2 id="here">"#.into()),
                ("part/a.html".into(), format!("<a href=\"{link}\">").into()),
            ]);
            assert_eq!(check(&site).is_ok(), alive, "{link}");
        }
    }
}
