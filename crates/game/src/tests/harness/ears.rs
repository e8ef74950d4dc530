//! What a screen reader would be told.

use accesskit::{Live, Node, NodeId, Role, TreeUpdate};
use bevy::a11y::AccessibilityRequested;

use super::Player;
use crate::platform::accessibility::SpokenTree;

impl Player {
    /// Starts a screen reader.
    pub fn listen(&mut self) {
        self.get::<AccessibilityRequested>().set(true);
        self.frames(1);
    }

    fn tree(&self) -> &TreeUpdate {
        self.get::<SpokenTree>().0.as_ref().expect("a screen reader is listening")
    }

    pub fn spoken_nodes(&self) -> impl Iterator<Item = &(NodeId, Node)> {
        self.tree().nodes.iter()
    }

    /// The name of what has the focus.
    pub fn hears_focus(&self) -> &str {
        let (_, node) = self.spoken_nodes().find(|(id, _)| *id == self.tree().focus).unwrap();
        node.label().unwrap()
    }

    /// The latest announcements, the newest first.
    pub fn hears(&self) -> String {
        let live = self.spoken_nodes().filter(|(_, node)| node.live() == Some(Live::Polite));
        live.filter_map(|(_, node)| node.label()).collect::<Vec<_>>().join("\n")
    }

    pub fn nameless_controls(&self) -> Vec<String> {
        let is_nameless = |node: &Node| {
            node.role() != Role::Label
                && !node.label().is_some_and(|it| it.contains(char::is_alphanumeric))
        };
        let nameless = self.spoken_nodes().filter(|(_, node)| is_nameless(node));
        nameless
            .map(|(_, node)| format!("a {:?} at {:?} has no name", node.role(), node.bounds()))
            .collect()
    }
}
