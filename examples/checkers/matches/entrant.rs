//! The two engines of a match, as the command line names them.

use std::path::Path;

use checkers_engine::{Level, Weights, protocol::hub::Notation};
use kit::exit::{self, Failure};

use super::{
    dxp_player::{Contact, DxpEngine, DxpPlayer, PORT_MARK},
    dxp_terms::Terms,
    hub_player::{HubEngine, HubOption, HubPlayer},
    own_players::{FixedLevel, Master},
    player::Player,
    settings::Settings,
};
use crate::{
    dxp::{self, socket::Address},
    thinking,
};

enum Kind {
    Level(Level),
    Master(Option<Weights>),
    Hub(HubEngine),
    Dxp(DxpEngine),
}

/// One of the two engines. Each job makes a player of its own from it.
pub(super) struct Entrant {
    /// The argument that names it.
    pub(super) label: String,
    kind: Kind,
}

impl Entrant {
    pub(super) fn new(
        label: &str,
        options: &[HubOption],
        settings: &Settings,
    ) -> Result<Entrant, Failure> {
        let failure = |error| Failure::call(format!("{label}: {error}"));
        let kind = Kind::new(label, options, settings).map_err(failure)?;
        Ok(Entrant {
            label: label.to_owned(),
            kind,
        })
    }

    /// Whether there is one running engine, which plays one game at a time.
    pub(super) fn is_single(&self) -> bool {
        matches!(&self.kind, Kind::Dxp(engine) if !matches!(engine.contact, Contact::Start(_)))
    }

    pub(super) fn player<'a>(&'a self, settings: &'a Settings) -> Box<dyn Player + 'a> {
        match &self.kind {
            Kind::Level(level) => Box::new(FixedLevel::new(*level)),
            Kind::Master(weights) => Box::new(Master::new(weights.clone(), settings)),
            Kind::Hub(engine) => Box::new(HubPlayer::new(engine, settings)),
            Kind::Dxp(engine) => Box::new(DxpPlayer::new(engine, settings)),
        }
    }
}

impl Kind {
    fn new(label: &str, options: &[HubOption], settings: &Settings) -> Result<Kind, Failure> {
        let unknown = || {
            Failure::call(
                "expected a level, master:FILE, hub:COMMAND, dxp:ADDRESS, dxp-listen:ADDRESS \
                 or dxp-run:COMMAND",
            )
        };
        if !options.is_empty() && !label.starts_with("hub:") {
            return Err(Failure::call("only a Hub engine takes options"));
        }
        match label.split_once(':') {
            None => match label.parse().map_err(|_| unknown())? {
                Level::Master => Ok(Kind::Master(None)),
                level => Ok(Kind::Level(level)),
            },
            Some(("master", file)) => {
                let weights = thinking::read_weights_for(Path::new(file), &settings.rules)?;
                Ok(Kind::Master(Some(weights)))
            }
            Some(("hub", command)) => Ok(Kind::Hub(HubEngine {
                command: words(command)?,
                options: options.to_vec(),
                notation: Notation::new(settings.rules).map_err(Failure::call)?,
            })),
            Some(("dxp", text)) => Kind::dxp(settings, || Ok(Contact::Call(address(text)?))),
            Some(("dxp-listen", text)) => Kind::dxp(settings, || listen(text)),
            Some(("dxp-run", command)) if command.contains(PORT_MARK) => {
                Kind::dxp(settings, || Ok(Contact::Start(words(command)?)))
            }
            Some(("dxp-run", _)) => Err(Failure::call(format!(
                "the command needs {PORT_MARK} where it names the port to call"
            ))),
            Some(_) => Err(unknown()),
        }
    }

    /// The contact is made only once it is known that DXP can serve for the match.
    fn dxp(
        settings: &Settings,
        contact: impl FnOnce() -> Result<Contact, Failure>,
    ) -> Result<Kind, Failure> {
        dxp::check_rules(&settings.rules)?;
        let terms = Terms::of(settings)?;
        let contact = contact()?;
        let seconds = terms.time.as_secs_f64();
        match terms.moves {
            0 => exit::note(format_args!("over DXP, {seconds} s for the game")),
            moves => exit::note(format_args!("over DXP, {seconds} s for {moves} moves")),
        }
        Ok(Kind::Dxp(DxpEngine { contact, terms }))
    }
}

/// Splits a command as a shell would, but expands nothing.
fn words(command: &str) -> Result<Vec<String>, Failure> {
    let words = shell_words::split(command).map_err(Failure::call)?;
    if words.is_empty() {
        return Err(Failure::call("the command is empty"));
    }
    Ok(words)
}

fn address(text: &str) -> Result<Address, Failure> {
    text.parse().map_err(Failure::call)
}

fn listen(text: &str) -> Result<Contact, Failure> {
    let listener = address(text)?.listen()?;
    exit::note(format_args!("listening on {}", listener.local_addr()?));
    Ok(Contact::Await(listener))
}
