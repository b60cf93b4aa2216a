pub mod binds;
pub mod lookup;
pub mod opt_outs;
pub mod pace;
pub mod receipts;
pub mod sandbox;
