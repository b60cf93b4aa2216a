pub mod opt_outs;
pub mod sandbox;
