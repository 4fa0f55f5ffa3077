//! Gives the values that a piece of code uses at one moment, as a debugger would.

use super::log::Log;
use super::value::{Kind, Value};
use crate::internal::findings::{BadIndex, Watched};
use crate::internal::instrument::{Site, SourceMap};
use crate::internal::source::syntax::{
    BINARIES, Code, NUMBERS, Node, SUBSCRIPTS, array_and_index, is, within,
};

const MAX_VALUES: usize = 6;

/// Some sites of a traced program, just before the position `at` in its log.
pub struct Watch<'a> {
    pub code: &'a Code<'a>,
    pub map: &'a SourceMap,
    pub log: &'a Log<'a>,
    pub sites: Vec<&'a Site>,
    /// Whether the sites have made their assignments. If not, the old values of those are left out.
    pub has_run: bool,
    pub at: usize,
}

impl<'a> Watch<'a> {
    /// An array is shown by the items that the code uses, where those can be worked out.
    pub fn values(&self) -> Vec<Watched> {
        let is_outermost = |node: &Node| {
            node.parent()
                .and_then(array_and_index)
                .is_none_or(|(array, _)| array != *node)
        };
        let items = self.subscripts().filter(is_outermost);
        let items = Vec::from_iter(
            items.filter_map(|node| Some((self.code.text(node), self.evaluate(node)?))),
        );
        let variables = self.variables().filter_map(|(name, value)| {
            let is_indexed = items.iter().any(|(item, _)| {
                item.strip_prefix(name)
                    .is_some_and(|rest| rest.starts_with('['))
            });
            let is_large = value.is_grid() && value.size() > 4;
            (!is_indexed && !is_large).then_some((name, value))
        });
        let mut watched: Vec<Watched> = Vec::new();
        for (name, value) in variables.chain(items.iter().cloned()) {
            if watched.len() < MAX_VALUES && watched.iter().all(|other| other.name != name) {
                watched.push(Watched {
                    name: name.into(),
                    value: value.shown(),
                });
            }
        }
        watched
    }

    /// Gives the first index in the code that is outside its array.
    pub fn bad_index(&self) -> Option<BadIndex> {
        self.subscripts().find_map(|node| {
            let (array, index) = array_and_index(node)?;
            let (list, index) = (self.evaluate(array)?, self.number(index)?);
            let is_list = matches!(list.kind(), Some(Kind::List | Kind::Tuple));
            (is_list && self.position(index, list.size()).is_none()).then(|| BadIndex {
                array: self.code.text(array).into(),
                index,
                size: list.size(),
            })
        })
    }

    fn variables(&self) -> impl Iterator<Item = (&'a str, Value<'a>)> {
        let used = self.sites.iter().flat_map(|site| {
            site.reads
                .iter()
                .chain(site.writes.iter().filter(|_| self.has_run))
        });
        used.filter_map(|&variable| {
            Some((
                &*self.map.variables[variable].name,
                self.log.value(variable, self.at)?,
            ))
        })
    }

    fn subscripts(&self) -> impl Iterator<Item = Node<'a>> {
        let parts = self.sites.iter().filter(|site| !site.reads.is_empty());
        parts.flat_map(|site| within(self.code.around(&site.bytes), SUBSCRIPTS))
    }

    fn position(&self, index: i32, size: usize) -> Option<usize> {
        let from_end = if self.code.is_python() && index < 0 {
            size as i64
        } else {
            0
        };
        usize::try_from(i64::from(index) + from_end)
            .ok()
            .filter(|position| *position < size)
    }

    fn evaluate(&self, node: Node) -> Option<Value<'a>> {
        let found = if let Some((array, index)) = array_and_index(node) {
            let list = self
                .evaluate(array)
                .filter(|list| matches!(list.kind(), Some(Kind::List | Kind::Tuple)))?;
            let position = self.position(self.number(index)?, list.size())?;
            list.items().nth(position).cloned()
        } else if let Some(owner) = node
            .child_by_field_name("object")
            .or(node.child_by_field_name("argument"))
        {
            let (object, name) = (self.evaluate(owner)?, self.code.text(node.parts().last()?));
            match (object.kind()?, name) {
                (Kind::Tuple, "first") => object.items().next().cloned(),
                (Kind::Tuple, "second") => object.items().nth(1).cloned(),
                _ => object
                    .entries()
                    .find(|(field, _)| field.word() == name)
                    .map(|(_, value)| value.clone()),
            }
        } else {
            self.variables()
                .find(|(name, _)| *name == self.code.text(node))
                .map(|(_, value)| value)
        };
        found.filter(Value::is_known)
    }

    /// Works out an index. Gives `None` for a call, and for anything that could change a variable.
    fn number(&self, node: Node) -> Option<i32> {
        let operand = |place| self.number(node.parts().nth(place)?);
        match self.code.operator(node) {
            _ if is(node, NUMBERS) => self.code.text(node).parse().ok(),
            "(" if node.kind() == "parenthesized_expression" => operand(0),
            "+" if is(node, BINARIES) => operand(0)?.checked_add(operand(1)?),
            "-" if is(node, BINARIES) => operand(0)?.checked_sub(operand(1)?),
            "*" if is(node, BINARIES) => operand(0)?.checked_mul(operand(1)?),
            "-" => Some(-operand(0)?),
            _ => self.evaluate(node)?.number(),
        }
    }
}
