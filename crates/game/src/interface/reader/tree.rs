//! The tree of one frame: the board, the widgets, and what is being announced.

use std::collections::VecDeque;

use accesskit::{Action, Live, Node as SpokenNode, NodeId, Role, TreeId, TreeUpdate};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::outline::{Outline, Widgets, bounds};
use crate::interface::screen::Dialog;
use crate::interface::ui::Layer;
use crate::platform::accessibility::SpokenTree;

/// A reader may ask for an announcement's node a little after it was made.
const ANNOUNCEMENTS_KEPT: usize = 3;

/// Something for a screen reader to say at once, such as that a piece has been picked up.
#[derive(Message, Clone, Debug)]
pub struct Announcement(pub String);

/// The board that is showing in this frame.
#[derive(Resource, Default)]
pub(crate) struct SpokenBoard {
    pub name: String,
    pub rows: Vec<String>,
    /// What the cursor is on, and where in physical pixels.
    pub cursor: Option<(String, Rect)>,
}

#[derive(Default)]
pub(super) struct Said {
    live: Vec<String>,
    announcements: VecDeque<(NodeId, String)>,
    cursor: Option<(NodeId, Rect)>,
    ids: u64,
}

impl Said {
    /// From the top, where the ids of entities never reach.
    fn fresh_id(&mut self) -> NodeId {
        self.ids += 1;
        NodeId(FIRST_FRESH_ID - self.ids)
    }
}

const BOARD: NodeId = NodeId(u64::MAX);
const DIALOG: NodeId = NodeId(u64::MAX - 1);
const FIRST_ROW: u64 = u64::MAX - 2;
const FIRST_FRESH_ID: u64 = u64::MAX - 1000;

pub(super) fn describe(
    window: Single<(Entity, &Window)>,
    (layers, widgets): (Query<(Entity, &Layer)>, Widgets),
    (dialog, focus): (Res<State<Dialog>>, Res<InputFocus>),
    mut board: ResMut<SpokenBoard>,
    mut announcements: MessageReader<Announcement>,
    mut said: Local<Said>,
    mut tree: ResMut<SpokenTree>,
) {
    let (board, has_dialog) = (std::mem::take(&mut *board), **dialog != Dialog::None);
    let mut outline = Outline::default();
    for wanted in [if has_dialog { Layer::Dialog } else { Layer::Page }, Layer::Notices] {
        let roots = layers.iter().filter(|&(_, &layer)| layer == wanted);
        roots.for_each(|(root, _)| widgets.add(root, None, &mut outline));
    }

    let news = outline.live.iter().filter(|words| !said.live.contains(words));
    let news: Vec<String> = announcements.read().map(|it| &it.0).chain(news).cloned().collect();
    said.live = outline.live;
    if !news.is_empty() {
        let id = said.fresh_id();
        said.announcements.push_front((id, news.join("\n")));
        said.announcements.truncate(ANNOUNCEMENTS_KEPT);
    }

    let id_of = |entity: Entity| NodeId(entity.to_bits());
    let mut nodes: Vec<_> = outline.nodes.into_iter().map(|(it, node)| (id_of(it), node)).collect();
    let focused = focus.get().map(id_of).filter(|&id| nodes.iter().any(|&(other, _)| other == id));
    let mut top: Vec<NodeId> = nodes.iter().map(|&(id, _)| id).collect();
    let mut cursor = None;
    if has_dialog {
        let mut node = SpokenNode::new(Role::Dialog);
        node.set_modal();
        node.set_label(said.live.first().map_or("", String::as_str));
        node.set_children(std::mem::replace(&mut top, vec![DIALOG]));
        nodes.push((DIALOG, node));
    } else if !board.rows.is_empty() {
        top.insert(0, BOARD);
        cursor = add_board(board, &mut said, &mut nodes);
    }
    for (id, words) in &said.announcements {
        let mut node = SpokenNode::new(Role::Status);
        node.set_label(words.as_str());
        node.set_live(Live::Polite);
        nodes.push((*id, node));
        top.push(*id);
    }

    let (root_id, mut root) = (id_of(window.0), SpokenNode::new(Role::Window));
    root.set_label(window.1.title.as_str());
    root.set_children(top);
    nodes.insert(0, (root_id, root));
    let focus = focused.or(cursor).unwrap_or(root_id);
    let update = Some(TreeUpdate { nodes, tree: None, tree_id: TreeId::ROOT, focus });
    if tree.0 != update {
        tree.0 = update;
    }
}

/// Gives the cursor's node, which is another for each cell, so that each step moves the focus.
fn add_board(
    board: SpokenBoard,
    said: &mut Said,
    nodes: &mut Vec<(NodeId, SpokenNode)>,
) -> Option<NodeId> {
    let first = nodes.len();
    if let Some((words, area)) = board.cursor {
        let same = said.cursor.filter(|&(_, last)| last == area).map(|(id, _)| id);
        let id = same.unwrap_or_else(|| said.fresh_id());
        said.cursor = Some((id, area));
        let mut node = SpokenNode::new(Role::Button);
        node.set_label(words);
        node.set_bounds(bounds(area));
        node.add_action(Action::Focus);
        nodes.push((id, node));
    }
    let cursor = nodes.get(first).map(|&(id, _)| id);
    for (index, words) in (0..).zip(board.rows) {
        let mut node = SpokenNode::new(Role::Label);
        node.set_value(words);
        nodes.push((NodeId(FIRST_ROW - index), node));
    }
    // So that a reader leaves the arrows to the game.
    let mut node = SpokenNode::new(Role::Application);
    node.set_label(board.name);
    node.set_children(nodes[first..].iter().map(|&(id, _)| id).collect::<Vec<_>>());
    nodes.push((BOARD, node));
    cursor
}
