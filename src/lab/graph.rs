//! Graphs in the format of the second DIMACS challenge: `p edge VERTICES EDGES`, and a line `e U V` for each edge.

use crate::input::{
    Diagnostic, Source, clean,
    limits::VERTICES,
    prose::{counted, grouped, quoted},
};

const FORMAT: &str =
    "a graph starts with a line such as `p edge 3 2`, and has a line such as `e 1 2` for each edge";

pub(crate) struct Graph {
    pub vertices: usize,
    /// Each once and in order, with the lesser vertex first. They count from 0.
    pub edges: Vec<[usize; 2]>,
    /// Whether the header has twice as many edges.
    pub is_halved: bool,
}

impl Graph {
    pub fn read(text: &str) -> Result<Self, Diagnostic> {
        let text = clean(text);
        let source = Source::new(&text);
        let error = |part: &str, message: String| source.error_at(part, message);
        let number = |word: &str| {
            word.parse::<usize>().map_err(|_| {
                error(word, format!("expected a whole number, found {}", quoted(word))).hint(FORMAT)
            })
        };
        let (mut header, mut edges) = (None, Vec::new());
        for line in
            text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('c'))
        {
            match (&line.split_whitespace().collect::<Vec<_>>()[..], header) {
                (["p", "edge" | "edges" | "col", vertices, _], None)
                    if number(vertices)? > VERTICES =>
                {
                    let message = format!(
                        "the graph has more than the limit of {} vertices",
                        grouped(VERTICES)
                    );
                    return Err(error(vertices, message).hint("take a part of it"));
                }
                (["p", "edge" | "edges" | "col", vertices, stated], None) => {
                    header = Some((line, number(vertices)?, number(stated)?))
                }
                (["e", from, to], Some((_, vertices, _))) => {
                    let vertex = |word: &str| match number(word)? {
                        vertex @ 1.. if vertex <= vertices => Ok(vertex - 1),
                        _ => Err(error(word, format!("there is no vertex {}", quoted(word)))
                            .hint(format!("they are numbered from 1 to {vertices}"))),
                    };
                    let (from, to) = (vertex(from)?, vertex(to)?);
                    if from == to {
                        let error = error(
                            line,
                            "this edge joins a vertex to itself, so no colouring is possible"
                                .into(),
                        );
                        return Err(
                            error.hint("remove it, and lower the number of edges in the header")
                        );
                    }
                    edges.push([from.min(to), from.max(to)]);
                }
                _ => {
                    return Err(error(
                        line,
                        "this is not a line of a graph, or is out of its place".into(),
                    )
                    .hint(FORMAT));
                }
            }
        }
        let (line, vertices, stated) =
            header.ok_or_else(|| Diagnostic::new("there is no graph").hint(FORMAT))?;
        // Some published files count each edge in both directions, and list it in one.
        let is_halved = stated > 0 && 2 * edges.len() == stated;
        if edges.len() < stated && !is_halved {
            let message = format!(
                "this says {}, and there are {}",
                counted(stated, "edge"),
                grouped(edges.len())
            );
            return Err(
                error(line, message).hint("check that the file is whole, or correct the number")
            );
        }
        edges.sort_unstable();
        edges.dedup();
        Ok(Self { vertices, edges, is_halved })
    }

    /// Lines that [`Graph::read`] takes.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        let edges = self.edges.iter().map(|[from, to]| format!("e {} {}", from + 1, to + 1));
        [format!("p edge {} {}", self.vertices, self.edges.len())].into_iter().chain(edges)
    }

    /// All vertices, first those of a clique that is found greedily, and also the size of that.
    pub fn clique_first(&self) -> (Vec<usize>, usize) {
        let mut degrees = vec![0; self.vertices];
        self.edges.iter().flatten().for_each(|&vertex| degrees[vertex] += 1);
        let mut by_degree: Vec<usize> = (0..self.vertices).collect();
        by_degree.sort_by_key(|&vertex| std::cmp::Reverse(degrees[vertex]));
        let (mut clique, mut others) = (Vec::new(), Vec::new());
        for vertex in by_degree {
            let is_joined = |&member: &usize| {
                self.edges.binary_search(&[vertex.min(member), vertex.max(member)]).is_ok()
            };
            if clique.iter().all(is_joined) { clique.push(vertex) } else { others.push(vertex) }
        }
        let size = clique.len();
        ([clique, others].concat(), size)
    }
}
