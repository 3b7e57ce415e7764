//! The description of a screen, as a phone's page reads it. `web/site/types.d.ts` describes the same fields.

use selectcolors::app::App;
use selectcolors::pc::Rect;
use serde::Deserialize;

#[derive(Clone, Deserialize)]
pub struct Control {
    pub number: usize,
    pub name: String,
}

#[derive(Deserialize)]
struct Figure {
    number: usize,
    width: usize,
    height: usize,
}

/// The part of the frame that the page shows, such as the puzzle's board.
#[derive(Deserialize)]
struct Viewport {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

#[derive(Deserialize)]
struct Node {
    control: Option<Control>,
    figure: Option<Figure>,
    viewport: Option<Viewport>,
    #[serde(default)]
    children: Vec<Node>,
}

#[derive(Deserialize)]
pub struct Field {
    pub text: String,
}

#[derive(Deserialize)]
pub struct Page {
    pub title: String,
    pub field: Option<Field>,
    controls: Vec<Control>,
    bar: Option<Node>,
    page: Option<Node>,
    dialog: Option<Node>,
}

impl Page {
    pub fn of(app: &mut App) -> Self {
        serde_json::from_slice(&serde_json::to_vec(&app.describe_screen()).unwrap()).unwrap()
    }

    /// The nodes that a finger can reach. A dialog covers all the others.
    fn nodes(&self) -> Vec<&Node> {
        let mut waiting: Vec<&Node> = match &self.dialog {
            Some(dialog) => vec![dialog],
            None => self.bar.iter().chain(&self.page).collect(),
        };
        let mut nodes = Vec::new();
        while let Some(node) = waiting.pop() {
            waiting.extend(&node.children);
            nodes.push(node);
        }
        nodes
    }

    pub fn controls(&self) -> Vec<Control> {
        let buttons = self.nodes().into_iter().filter_map(|node| node.control.as_ref());
        buttons.chain(&self.controls).cloned().collect()
    }

    pub fn viewport(&self) -> Option<Rect> {
        let viewport = self.nodes().into_iter().find_map(|node| node.viewport.as_ref())?;
        Some(Rect::new(viewport.left, viewport.top, viewport.right, viewport.bottom))
    }

    /// All that would keep a phone from showing or using this page.
    pub fn faults(&self, app: &mut App) -> Vec<String> {
        let mut faults = Vec::new();
        if self.page.is_none() && self.dialog.is_none() {
            faults.push(format!("there is no page for {:?}", app.passages()));
        }
        let controls = self.controls();
        if controls.is_empty() {
            faults.push(format!("there is nothing to tap among {:?}", app.passages()));
        }
        for (place, Control { number, name }) in controls.iter().enumerate() {
            if controls[..place].iter().any(|other| other.number == *number && other.name != *name)
            {
                faults.push(format!("{name:?} has the number of another control"));
            }
        }
        for figure in self.nodes().into_iter().filter_map(|node| node.figure.as_ref()) {
            if app.figure(figure.number).len() != 4 * figure.width * figure.height {
                faults.push(format!("a figure of {:?} is not the size that it claims", self.title));
            }
        }
        faults
    }
}
