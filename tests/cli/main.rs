//! Tests through the real program and the public library: one module for each group of commands.

mod check;
mod clue_game;
mod common;
mod compare;
mod crypt;
mod decode;
mod dimacs;
mod docs;
mod documents;
mod english;
mod english_readings;
mod english_verdicts;
mod export;
mod families;
mod first_order;
mod first_order_export;
mod first_order_properties;
mod formats;
mod game;
#[cfg(feature = "cluster")]
mod game_cluster;
mod game_folders;
mod game_scripts;
mod game_solver;
mod grade;
mod grade_counterexamples;
mod grade_lines;
#[cfg(target_os = "linux")]
mod hostile;
#[cfg(unix)]
mod interruption;
mod known_answers;
mod lab;
mod layers;
mod limits;
mod logic;
mod model;
mod model_properties;
mod normal;
mod notation;
mod onsets;
mod onsets_play;
#[cfg(unix)]
mod overwriting;
#[cfg(feature = "serve")]
mod page_types;
mod program;
mod proof_properties;
mod properties;
mod prove;
mod provers;
mod python_notation;
mod readings;
#[cfg(feature = "serve")]
mod serve;
#[cfg(feature = "serve")]
mod serve_limits;
#[cfg(feature = "serve")]
mod server;
mod solvers;
mod sudoku;
mod sudoku_candidates;
mod sudoku_layouts;
mod syllogisms;
mod system_properties;
mod systems;
