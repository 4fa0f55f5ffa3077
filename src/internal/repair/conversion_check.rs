//! Tells a real mix-up of types from an edit that only turns a test off.
//!
//! `str(time) == turn` fixes a program whose `turn` is text. If `turn` is a number, the same edit
//! makes the test always false, and that can help too. So the edit is compared with a copy in which
//! the value keeps its type and equals nothing. If the two behave alike, the reason is false.

use super::grader::{Grade, Grader};
use crate::internal::contest::Language;
use crate::internal::run::Run;
use crate::internal::runner::Runner;

const EQUAL_TO_NOTHING: &str = "(lambda value: type('Odd', (type(value),), \
    {'__eq__': lambda *_: False, '__ne__': lambda *_: True, '__hash__': lambda _: 0})(value))";

/// Whether the reason for the `last` change holds, in the variant that has the `others` too.
pub async fn has_true_reason<R: Runner>(
    others: &[usize],
    last: usize,
    grader: &mut Grader<'_, R>,
) -> Result<bool, R::Error> {
    if !grader.candidates[last].rule.changes_type {
        return Ok(true);
    }
    let variants = grader.variants;
    let edits = grader.edits(&[last]);
    let never_equal = Vec::from_iter(edits.iter().map(|(span, _)| {
        let value = match variants.given.language {
            Language::Python => format!("{EQUAL_TO_NOTHING}({})", &variants.text[span.clone()]),
            _ => "NaN".to_owned(),
        };
        (span.clone(), value)
    }));
    // A conversion to a number also changes a fraction, so it is tried on text alone too.
    let of_text_only = Vec::from_iter(edits.iter().map(|(span, new)| {
        let old = &variants.text[span.clone()];
        let value = match new.strip_suffix(&format!("({old})")) {
            Some("int") => {
                format!("(lambda value: int(value) if isinstance(value, str) else value)({old})")
            }
            Some("Number") => {
                format!("((value) => typeof value === 'string' ? Number(value) : value)({old})")
            }
            _ => new.clone(),
        };
        (span.clone(), value)
    }));
    // The edit has been run already, and the other two add only this file's code. So all are safe.
    let text = |edits| {
        variants
            .for_prefilter(&[grader.edits(others), edits].concat())
            .text
    };
    let members = Vec::from_iter(
        [edits, never_equal, of_text_only]
            .map(text)
            .into_iter()
            .enumerate(),
    );
    let mut groups = grader.prefilter.build(&members, grader.runner).await?;
    let grades = grader
        .grades(&mut groups, &|_| true, &Grade::default())
        .await?;
    let results = Vec::from_iter(
        grades
            .values()
            .map(|grade| Vec::from_iter(grade.runs.iter().map(Run::result))),
    );
    Ok(
        matches!(&results[..], [edited, never_equal, of_text_only] if edited != never_equal && edited == of_text_only),
    )
}
