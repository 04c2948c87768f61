//! Odds as a heat map, with its legend.

use kletka_core::Cell;
use kletka_draw::{Ink, Label, Path, Pen, Point, Scene};

use super::scale::{Scale, percent};
use crate::verbs::odds_report::OddsReport;
use crate::{Mark, Position, cell_name, picture};

/// The least chance is still told from none.
const COLDEST: f64 = 25.0;
const HOTTEST: f64 = 225.0;
/// From here on, a cell is too dark for black type.
const DARK: u8 = 160;
const LEGEND_TYPE: f32 = 0.3;
const BAR: f32 = 2.0;
const BAR_STEPS: u8 = 8;
const SYMBOL: f32 = 0.55;

pub fn scene(position: &Position, report: &OddsReport) -> Scene {
    let (size, scale) = (position.size(), Scale::new(position, report));
    let mut map = picture::sea(size);
    for cell in (size.cells()).filter(|&cell| position.mark(cell) == Mark::Unknown) {
        let chance = report.chances[cell.row][cell.column];
        let at = (cell.column as f32 + 0.5, cell.row as f32 + 0.5);
        let label = Label::new(format!("{:.0}", percent(chance, 1.0)), at, 0.36);
        if chance == 0.0 {
            map.label(label.ink(Ink::Rule));
            continue;
        }
        let step = step(scale.warmth(chance));
        let ink = if step < DARK { Ink::Black } else { Ink::Paper };
        picture::wash(&mut map, [cell], Ink::Heat(step));
        if report.best == Some(cell_name(cell)) {
            ring(&mut map, at, ink);
            map.label(label.ink(ink).bold());
        } else {
            map.label(label.ink(ink));
        }
    }
    let map = picture::position(map, position);
    let (legend, top) = (legend(position, report, &scale), map.height + 0.4);
    // It grows with a large board, as a caption does.
    let zoom = (map.width / 12.0).max(1.0);
    let (span, edge) = (legend.width * zoom, map.width - size.width() as f32);
    let width = map.width.max(edge + span);
    let mut scene = Scene::new(width, top + legend.height * zoom);
    let left = (width - map.width) / 2.0;
    scene.place(map, (left, 0.0), 1.0);
    scene.place(legend, ((width + edge - span) / 2.0, top), zoom);
    scene
}

fn step(warmth: f64) -> u8 {
    (COLDEST + warmth * (HOTTEST - COLDEST)).round() as u8
}

fn ring(scene: &mut Scene, centre: Point, ink: Ink) {
    scene.stroke(Path::new().circle(centre, 0.41), Pen::new(ink, 0.06));
}

/// The scale, and those symbols that the map has.
fn legend(position: &Position, report: &OddsReport, scale: &Scale) -> Scene {
    let mut keys = Vec::new();
    if report.best.is_some() {
        let mut best = Scene::new(1.0, 1.0);
        ring(&mut best, (0.5, 0.5), Ink::Black);
        keys.extend([bar(scale), key(best, phrase!("best"))]);
    }
    for (mark, name) in [
        (Mark::Miss, phrase!("miss")),
        (Mark::Hit, phrase!("hit")),
        (Mark::Sunk, phrase!("sunk")),
    ] {
        if (position.size().cells()).any(|cell| position.mark(cell) == mark) {
            let mut symbol = Scene::new(1.0, 1.0);
            picture::shot(&mut symbol, Cell::new(0, 0), mark);
            keys.push(key(symbol, name));
        }
    }
    Scene::beside(keys, 0.3)
}

fn words(text: &str) -> Scene {
    let mut scene = Scene::new(0.55 * LEGEND_TYPE * text.chars().count() as f32, SYMBOL);
    scene.label(Label::new(text, (scene.width / 2.0, SYMBOL / 2.0), LEGEND_TYPE).ink(Ink::Soft));
    scene
}

fn key(symbol: Scene, name: &str) -> Scene {
    let mut small = Scene::new(SYMBOL, SYMBOL);
    small.place(symbol, (0.0, 0.0), SYMBOL);
    Scene::beside([small, words(name)], 0.06)
}

fn bar(scale: &Scale) -> Scene {
    let (mut bar, part) = (Scene::new(BAR, SYMBOL), BAR / f32::from(BAR_STEPS));
    let strip = |left, width| Path::new().rectangle((left, SYMBOL / 2.0 - 0.16), width, 0.32);
    for index in 0..BAR_STEPS {
        let along = f64::from(index) / f64::from(BAR_STEPS - 1);
        let warmth = scale.warmth(scale.bottom + along * (scale.top - scale.bottom));
        bar.fill(
            strip(f32::from(index) * part, part),
            Ink::Heat(step(warmth)),
        );
    }
    bar.stroke(strip(0.0, BAR), Pen::THIN);
    let end = |chance| words(&format!("{:.0}%", percent(chance, 1.0)));
    Scene::beside([end(scale.bottom), bar, end(scale.top)], 0.16)
}
