//! The figure that suits a comparison: bars for one problem, curves for a sweep, a cactus for a collection.

use indexmap::IndexSet;

use super::{answer::Answer, metric::Metric, request::Shape, summary::median};
use crate::lab::plot::{self, Panel, Series};

impl Answer {
    /// A figure in SVG with a panel for each metric, unless nothing was measured of any of them. With no
    /// metrics, it has the clauses and the time. A curve leaves out the runs that were stopped.
    #[must_use]
    pub(crate) fn plot(&self, metrics: &[Metric]) -> Option<String> {
        let metrics = if metrics.is_empty() { &[Metric::Clauses, Metric::Time] } else { metrics };
        let mut panels: Vec<Panel> = metrics.iter().map(|&metric| self.panel(metric)).collect();
        panels.retain(|panel| {
            panel.series.iter().any(|series| !series.points.is_empty() || series.has_gaps)
        });
        plot::svg(&self.title, &panels)
    }

    fn panel(&self, metric: Metric) -> Panel {
        let pairs = self.pairs();
        let (encodings, solvers): (IndexSet<&str>, IndexSet<&str>) = pairs.keys().copied().unzip();
        let across = match self.shape {
            Shape::Sweep => Some("n"),
            Shape::Collection if !metric.is_size() => Some("problems solved, easiest first"),
            _ => None,
        };
        let mut series: Vec<Series> = Vec::new();
        for (&(encoding, solver), rows) in &pairs {
            let mut values: Vec<f64> = rows.iter().filter_map(|row| metric.of(row)).collect();
            values.sort_by(f64::total_cmp);
            let points = match (self.shape, across) {
                (Shape::Sweep, _) => rows
                    .iter()
                    .filter_map(|row| Some((f64::from(row.n? as u32), metric.of(row)?)))
                    .collect(),
                (_, Some(_)) => (1..).map(f64::from).zip(values).collect(),
                _ => Vec::from_iter(median(values).map(|value| (0.0, value))),
            };
            let colour = encodings.get_index_of(encoding).unwrap_or(0);
            let excuse = rows[0].outcome();
            // A size is the same on every solver.
            let is_repeat = metric.is_size() && series.iter().any(|other| other.colour == colour);
            let has_gaps = rows.iter().any(|row| row.reason.is_some() && metric.of(row).is_none());
            if !is_repeat && (!points.is_empty() || has_gaps) {
                let (label, dashes) =
                    match solvers.get_index_of(solver).filter(|_| !metric.is_size()) {
                        Some(dashes) => (format!("{encoding}, {solver}"), dashes),
                        None => (encoding.into(), 0),
                    };
                series.push(Series { label, colour, dashes, points, has_gaps, excuse });
            }
        }
        let is_median = across.is_none() && self.shape == Shape::Collection;
        Panel {
            measure: format!("{}{}", metric.name(), if is_median { ", median" } else { "" }),
            across,
            extent: self
                .rows
                .iter()
                .filter(|_| self.shape == Shape::Sweep)
                .filter_map(|row| Some(f64::from(row.n? as u32)))
                .collect(),
            series,
        }
    }
}
