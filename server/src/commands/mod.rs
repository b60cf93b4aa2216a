mod accounts;
mod backup;
mod connections;
mod database;
mod doctor;
mod replay;
mod services;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};
use domain::{
    access::{OwnTokenInput, Role, TokenScope},
    activity::ReplayInput,
};

use store::restore::{self, DatabaseEvent, PausedWork};

use self::{database::Database, services::Parts};
use crate::{demo, logging, settings};

/// Lead activity feeds, SMS campaigns and dead letters on one PostgreSQL.
#[derive(Parser)]
#[command(name = "leadline", version)]
pub struct Cli {
    /// The settings file
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Where the private PostgreSQL lives when there is no `database_url`
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Migrate, then run the web application and the workers
    Up {
        /// A sandbox with sample data and public sign-ins
        #[arg(long)]
        demo: bool,
    },
    /// Run the web application
    Serve,
    /// Run the workers and the Kafka consumer
    Work,
    /// Bring the database's schema up to date
    Migrate {
        /// Undo the newest migration instead, unless that would lose data
        #[arg(long)]
        down: bool,
    },
    /// Read old activity from Kafka again; what a feed already has is skipped
    Replay {
        /// From this time, such as 2026-08-05T09:00:00Z; UTC unless it says otherwise
        #[arg(long, value_name = "TIME", required_unless_present = "offset", conflicts_with = "offset")]
        from: Option<String>,
        /// From this offset
        #[arg(long)]
        offset: Option<String>,
        /// Only this topic
        #[arg(long)]
        topic: Option<String>,
        /// Only this partition
        #[arg(long)]
        partition: Option<String>,
    },
    /// Write the database, its keys and the settings into one new file
    Backup { file: PathBuf },
    /// Fill an empty database from such a file, and keep it from sending again
    Restore { file: PathBuf },
    /// After restoring the database by other means: keep it from sending again
    Restored,
    /// After moving the database with nothing lost: let it send again
    Moved,
    /// Run the login-status service
    Ocs,
    /// Check the settings and each connection
    Doctor,
    /// Manage users
    #[command(subcommand)]
    User(UserCommand),
    /// Manage API tokens
    #[command(subcommand)]
    Token(TokenCommand),
}

#[derive(Subcommand)]
enum UserCommand {
    /// Add a user; the password is read from standard input
    Add {
        #[arg(long)]
        tenant: String,
        #[arg(long)]
        email: String,
        /// agent, manager, marketer, admin or operator
        #[arg(long)]
        role: Role,
        /// The name to show; the e-mail address when absent
        #[arg(long)]
        name: Option<String>,
    },
    /// End a user's password and second step, and print a link that sets a new one
    Reset {
        #[arg(long)]
        email: String,
    },
}

#[derive(Subcommand)]
enum TokenCommand {
    /// Print a new token with a user's rights
    Add {
        #[arg(long)]
        email: String,
        /// read, leads, campaigns, activity, admin or metrics; repeat it for several. All of them when absent
        #[arg(long = "scope", value_name = "SCOPE")]
        scopes: Vec<TokenScope>,
        /// How long it works; for ever when absent
        #[arg(long)]
        days: Option<i32>,
        /// What the list of tokens calls it
        #[arg(long, default_value = "Command line")]
        name: Option<String>,
    },
}

pub async fn run(cli: Cli) -> Result<()> {
    let mut settings = settings::load(cli.config.as_deref())?;
    let is_demo = matches!(cli.command, Command::Up { demo: true });
    let is_service =
        matches!(cli.command, Command::Up { demo: false } | Command::Serve | Command::Work | Command::Ocs);
    // The demo makes dead letters on purpose, and their warnings would bury its sign-ins.
    let _traces = logging::start(
        if is_service { "info" } else { "warn,activity=error,workers::alerting=error" },
        settings.otlp_url.as_ref(),
    )?;
    if is_demo {
        demo::configure(&mut settings, cli.config.is_some());
    }
    if let Some(kafka) = &mut settings.kafka {
        kafka.choose_group(settings.sandbox);
    }
    let data_dir = cli.data_dir.unwrap_or_else(|| database::default_data_dir(is_demo));

    match cli.command {
        Command::Ocs => services::ocs(&settings).await,
        Command::Doctor => doctor::run(&settings, &data_dir).await,
        command => {
            let may_create = matches!(
                command,
                Command::Up { .. } | Command::Migrate { down: false } | Command::Restore { .. }
            );
            let database = Database::open(&settings, &data_dir, may_create).await?;
            let result = match command {
                Command::Backup { file } => {
                    backup::back_up(&database, &settings, cli.config.as_deref(), &file).await
                }
                Command::Restore { file } => backup::restore(&database, &settings, &file).await,
                command => with_database(command, settings, &database).await,
            };
            database.close().await;
            result
        }
    }
}

async fn with_database(command: Command, settings: settings::Settings, database: &Database) -> Result<()> {
    let db = &database.db;
    if let Command::Migrate { down: true } = command {
        eprintln!("Undid migration {}.", store::schema::revert(db).await?);
        return Ok(());
    }
    if matches!(command, Command::Up { .. } | Command::Migrate { down: false }) {
        store::schema::migrate(db).await?;
    }
    store::schema::check(db).await?;
    match command {
        Command::User(UserCommand::Add { .. }) => database.add_new_tenants(&settings).await?,
        // The demo's tenant is complete only once its outside systems listen.
        Command::Up { demo: true } => demo::check_database(db).await?,
        Command::Up { .. } | Command::Serve | Command::Work | Command::Migrate { .. } => {
            database.adopt(&settings).await?;
            // `migrate` is often given nothing but the database's address.
            if !(matches!(command, Command::Migrate { .. }) && settings.tenants.is_empty()) {
                database.settle_other_tenants(&settings).await?;
            }
        }
        _ => {}
    }
    match command {
        Command::Up { demo } => {
            services::run(settings, database, Parts { web: true, workers: true, demo }).await
        }
        Command::Serve => {
            services::run(settings, database, Parts { web: true, workers: false, demo: false }).await
        }
        Command::Work => {
            services::run(settings, database, Parts { web: false, workers: true, demo: false }).await
        }
        Command::User(UserCommand::Add { tenant, email, role, name }) => {
            accounts::add_user(db, tenant, &email, name.as_deref(), role).await
        }
        Command::User(UserCommand::Reset { email }) => {
            accounts::reset_password(db, &settings.site(), &email).await
        }
        Command::Restored => {
            report_restore(&restore::explain_for_all(db, DatabaseEvent::Restored).await?);
            Ok(())
        }
        Command::Moved => {
            restore::explain_for_all(db, DatabaseEvent::Moved).await?;
            eprintln!("Sending goes on.");
            Ok(())
        }
        Command::Token(TokenCommand::Add { email, scopes, days, name }) => {
            accounts::add_token(db, &email, OwnTokenInput { name, scopes, days }).await
        }
        Command::Replay { from, offset, topic, partition } => {
            replay::run(db, &settings, &ReplayInput { from, offset, topic, partition }).await
        }
        Command::Migrate { .. }
        | Command::Ocs
        | Command::Doctor
        | Command::Backup { .. }
        | Command::Restore { .. } => Ok(()),
    }
}

fn report_restore(PausedWork { campaigns, messages }: &PausedWork) {
    eprintln!(
        "Paused the outbox and {campaigns} campaign(s), and marked {messages} waiting message(s) as unknown."
    );
}
