//! The art of each chapter: its scene, its constellation, and where its levels stand in that.

use bevy::prelude::*;
use puzzle_core::Words;
use puzzle_core::star_pop::Game;

use super::modes::Mode;
use crate::prelude::*;

/// A chapter has the drawings `<id>-scene`, `<id>-map` and `<id>-figure`.
#[derive(Clone, Copy)]
pub(crate) struct Constellation {
    pub id: &'static str,
    /// From the first level to the finale, in the 1100 by 760 of the drawings.
    route: [(u16, u16); 12],
}

#[rustfmt::skip]
const CONSTELLATIONS: [Constellation; 13] = [
    Constellation { id: "hare", route: [(160, 520), (300, 490), (262, 345), (400, 285), (440, 430), (540, 272), (590, 430), (730, 425), (680, 300), (850, 335), (770, 200), (630, 135)] },
    Constellation { id: "whale", route: [(208, 262), (318, 378), (448, 342), (566, 275), (694, 230), (826, 236), (946, 294), (900, 425), (770, 462), (660, 420), (584, 535), (468, 480)] },
    Constellation { id: "crane", route: [(140, 485), (280, 470), (410, 410), (520, 530), (625, 470), (540, 345), (410, 255), (440, 125), (590, 195), (685, 345), (805, 300), (925, 200)] },
    Constellation { id: "fox", route: [(125, 195), (260, 215), (215, 345), (370, 320), (392, 510), (500, 400), (560, 285), (640, 410), (715, 520), (775, 385), (800, 200), (950, 285)] },
    Constellation { id: "peacock", route: [(165, 480), (190, 355), (260, 255), (360, 185), (485, 145), (615, 145), (740, 185), (840, 255), (910, 360), (780, 430), (660, 500), (550, 440)] },
    Constellation { id: "lion", route: [(165, 165), (205, 305), (335, 335), (285, 510), (410, 450), (480, 320), (550, 450), (675, 520), (690, 385), (640, 225), (780, 115), (930, 270)] },
    Constellation { id: "swan", route: [(185, 425), (310, 510), (450, 535), (400, 385), (320, 215), (480, 240), (600, 345), (590, 520), (730, 480), (805, 365), (745, 225), (850, 110)] },
    Constellation { id: "phoenix", route: [(140, 140), (280, 175), (250, 300), (410, 300), (320, 520), (460, 450), (560, 545), (670, 450), (560, 335), (720, 300), (830, 200), (965, 140)] },
    Constellation { id: "dolphin", route: [(130, 500), (270, 510), (290, 380), (390, 275), (510, 310), (640, 410), (650, 270), (520, 140), (680, 145), (800, 205), (795, 335), (965, 350)] },
    Constellation { id: "dragon", route: [(115, 420), (195, 315), (300, 245), (290, 400), (405, 350), (465, 470), (590, 460), (635, 345), (780, 435), (745, 235), (835, 110), (955, 235)] },
    Constellation { id: "dusk", route: [(150, 470), (290, 470), (220, 335), (360, 330), (350, 185), (490, 255), (550, 120), (620, 255), (750, 185), (740, 330), (885, 315), (830, 435)] },
    Constellation { id: "night-sky", route: [(160, 200), (290, 150), (470, 130), (385, 245), (255, 330), (365, 410), (450, 515), (585, 545), (700, 470), (640, 330), (710, 185), (890, 150)] },
    Constellation { id: "deep-space", route: [(140, 180), (300, 250), (235, 390), (135, 500), (310, 505), (445, 465), (440, 320), (500, 165), (650, 200), (610, 390), (780, 335), (940, 200)] },
];

impl Constellation {
    /// By the end of the chapter's English name. One without art of its own gets the night sky.
    pub fn of(chapter: &Words) -> Self {
        let name = chapter.english().to_lowercase().replace(' ', "-");
        let own = CONSTELLATIONS.into_iter().find(|constellation| name.ends_with(constellation.id));
        own.unwrap_or(CONSTELLATIONS[11])
    }

    /// Where each of so many levels stands, spread along the route.
    pub fn places(&self, levels: usize) -> Vec<Vec2> {
        let point = |index: usize| {
            let (x, y) = self.route[index.min(self.route.len() - 1)];
            Vec2::new(x.into(), y.into())
        };
        let stride = (self.route.len() - 1) as f32 / (levels.max(2) - 1) as f32;
        let along = (0..levels).map(|level| level as f32 * stride);
        along.map(|at| point(at as usize).lerp(point(at as usize + 1), at.fract())).collect()
    }

    pub fn show(self, drawing: &'static str, ui: &mut Ui) {
        ui.paint_scene((self.id, drawing), move |canvas| {
            canvas.scene(&format!("{}-{drawing}", self.id))
        });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_scene.in_set(Phase::Describe).run_if(game_is_shown::<Game>));
}

/// A level has its chapter's scene, and Endless travels through them all.
fn show_scene(play: Res<Play<Game>>, campaign: Campaign<Game>, mut ui: Ui) {
    let stage = play.mode().and_then(Mode::run).map(|run| run.stage() as usize);
    let of_stage = stage.map(|stage| CONSTELLATIONS[stage % CONSTELLATIONS.len()]);
    if let Some(constellation) =
        campaign.chapter_of(&play).map(|(_, name)| Constellation::of(name)).or(of_stage)
    {
        constellation.show("scene", &mut ui);
    }
}
