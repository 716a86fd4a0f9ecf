//! `cub3d completions SHELL` and `cub3d manual`, both made from the definitions that `--help` uses.

use std::io;

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::{Failure, Outcome, output};

pub fn completions(mut cli: Command, shell: Shell) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut cli, "cub3d", &mut script);
    output::say(&String::from_utf8_lossy(&script))
}

pub fn manual(cli: Command, examples: &str) -> Outcome {
    output::say(&page(cli, examples).map_err(|error| Failure::Surroundings(error.to_string()))?)
}

/// One page, with a section for each command.
fn page(cli: Command, examples: &str) -> io::Result<String> {
    let mut cli = cli.disable_help_subcommand(true);
    cli.build();
    let (mut page, main) = (Vec::new(), Man::new(cli.clone()));
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_options_section(&mut page)?;
    let mut page = String::from_utf8_lossy(&page).into_owned();
    for command in cli.get_subcommands() {
        let (mut section, man) = (Vec::new(), Man::new(command.clone()));
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        page += &format!(
            ".SH \"CUB3D {}\"\n{}",
            command.get_name().to_uppercase(),
            String::from_utf8_lossy(&section).replace(".SH", ".SS")
        );
    }
    let ending = examples
        .replace('-', "\\-")
        .replace("Examples:", ".SH EXAMPLES\n.nf")
        .replace("\nExit codes: ", ".fi\n.SH \"EXIT STATUS\"\n");
    Ok(format!("{page}{ending}\n"))
}
