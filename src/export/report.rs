//! One self-contained HTML page about many maps.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use glam::IVec2;

use crate::diagnostic::{Severity, print};
use crate::formats::Loaded;
use crate::render::plan::{Chart, Sheet};
use crate::render::{Camera, Frame, Look, Renderer};
use crate::text::{count, printable};
use crate::world::World;

const PLAN_WIDTH: i32 = 900;

/// A page about more maps than this has small views, so that it can still be sent.
const MAX_LARGE_VIEWS: usize = 100;

/// One map's part of the page.
#[derive(Debug)]
pub struct Section {
    name: String,
    /// The worst of its faults, notes aside.
    worst: Option<Severity>,
    /// The codes of those faults.
    codes: String,
    body: String,
}

impl Section {
    /// Draws a map's plan and first view, and quotes its faults, for a page about this many `maps`.
    pub fn new(loaded: &Loaded, maps: usize) -> Self {
        let faults = || loaded.diagnostics.iter().filter(|fault| fault.severity != Severity::Note);
        let mut codes: Vec<_> = faults().map(|fault| fault.code.name()).collect();
        codes.sort_unstable();
        codes.dedup();
        let mut body =
            loaded.map.as_ref().map(|map| pictures(&map.world, loaded, maps)).unwrap_or_default();
        for fault in print::condensed(&loaded.diagnostics, Severity::Note) {
            let text =
                print::human(&loaded.path, &loaded.text, std::slice::from_ref(&fault), false);
            body += &format!(
                "<pre class=\"{}\">{}</pre>\n",
                class(Some(fault.severity)),
                escape(text.trim_end())
            );
        }
        let name = escape(&printable(&loaded.path.to_string_lossy()));
        Self {
            name,
            worst: faults().map(|fault| fault.severity).min(),
            codes: codes.join(", "),
            body,
        }
    }

    fn heading(&self) -> String {
        let verdict = if self.worst == Some(Severity::Error) { "fails" } else { "ok" };
        format!("<b class=\"{}\">{verdict}</b> {}", class(self.worst), self.name)
    }
}

/// The whole page: a list of the maps, failures first, and then each in full.
pub fn page(mut all: Vec<&Section>) -> String {
    all.sort_by_key(|section| section.worst.unwrap_or(Severity::Note));
    let failed = all.iter().filter(|section| section.worst == Some(Severity::Error)).count();
    let title = format!("{}: {} ok, {failed} failed", count(all.len(), "map"), all.len() - failed);
    let (mut list, mut sections) = (String::new(), String::new());
    for (index, section) in all.iter().enumerate() {
        let (heading, codes, body) = (section.heading(), &section.codes, &section.body);
        list += &format!("<li><a href=\"#map-{index}\">{heading}</a> <span>{codes}</span></li>\n");
        sections +=
            &format!("<section id=\"map-{index}\">\n<h2>{heading}</h2>\n{body}</section>\n");
    }
    format!(
        include_str!("report.html"),
        title = title,
        style = include_str!("report.css"),
        list = list,
        sections = sections
    )
}

fn pictures(world: &Arc<World>, loaded: &Loaded, maps: usize) -> String {
    let charts = Chart::all(world);
    let sheet = Sheet::new(&charts, &loaded.diagnostics);
    let plan = sheet.draw(sheet.natural_size(PLAN_WIDTH)).into_picture();
    let plan = plan.reduced(256).unwrap_or(plan).to_indexed_png().expect("it has been reduced");
    let (size, quality) = match maps <= MAX_LARGE_VIEWS {
        true => (IVec2::new(640, 360), 80),
        false => (IVec2::new(320, 180), 60),
    };
    let mut view = Frame::new(size);
    Renderer::new(Arc::clone(world), Look::Lit)
        .draw(&Camera::new(world.start).into(), &mut view.canvas());
    let image = |kind: &str, alt: &str, bytes: Vec<u8>| {
        format!(
            "<img alt=\"{alt}\" src=\"data:image/{kind};base64,{}\">",
            BASE64_STANDARD.encode(bytes)
        )
    };
    let plan = image("png", "The plan", plan);
    format!(
        "<figure>{plan}{}</figure>\n",
        image("jpeg", "The first view", view.into_picture().to_jpeg(quality))
    )
}

fn class(severity: Option<Severity>) -> &'static str {
    match severity {
        Some(Severity::Error) => "error",
        Some(Severity::Warning) => "warning",
        Some(Severity::Note) => "note",
        None => "clean",
    }
}

/// Text from a file stays text.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
