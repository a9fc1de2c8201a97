//! `checkers dxp`: the engine, as the follower in games over TCP.

mod follower;
mod peer;
pub(crate) mod socket;
pub(crate) mod verdict;

use std::{io, net::TcpStream, time::Duration};

use checkers_core::Rules;
use checkers_engine::protocol::dxp;
use clap::Args;
use kit::exit::{self, Failure};

use self::{follower::Follower, peer::Peer, socket::Address};

#[derive(Args)]
pub(crate) struct Arguments {
    /// Wait for calls at HOST:PORT, or either alone [default: 127.0.0.1:27531]
    #[arg(long, value_name = "ADDRESS")]
    listen: Option<Address>,
    /// Call the other program instead, and end when it has finished
    #[arg(long, value_name = "ADDRESS", conflicts_with = "listen")]
    connect: Option<Address>,
    /// The rules, on a 10x10 board. DXP does not name them
    #[arg(long, value_name = "NAME", default_value = "international")]
    variant: Rules,
    /// How long to think about a move in a game that has no time limit
    #[arg(long, value_name = "N", default_value_t = 500)]
    millis: u64,
}

pub(crate) fn run(arguments: &Arguments) -> Result<(), Failure> {
    check_rules(&arguments.variant)?;
    if let Some(address) = &arguments.connect {
        let failure = |error| Failure::call(format!("{address}: {error}"));
        let stream = address.connect().map_err(failure)?;
        return serve(stream, arguments).map_err(failure);
    }
    let address = arguments.listen.clone().unwrap_or_default();
    let listener = address
        .listen()
        .map_err(|error| Failure::call(format!("{address}: {error}")))?;
    exit::note(format_args!("listening on {}", listener.local_addr()?));
    loop {
        let (stream, caller) = listener.accept()?;
        if let Err(error) = serve(stream, arguments) {
            exit::note(format_args!("{caller}: {error}"));
        }
    }
}

fn serve(stream: TcpStream, arguments: &Arguments) -> io::Result<()> {
    let pace = Duration::from_millis(arguments.millis);
    Follower::new(Peer::new(stream)?, arguments.variant, pace).serve()
}

pub(crate) fn check_rules(rules: &Rules) -> Result<(), Failure> {
    if dxp::can_express(rules) {
        return Ok(());
    }
    Err(Failure::call(format!(
        "{rules} cannot be played over DXP, which has only the board and moves of International"
    )))
}
