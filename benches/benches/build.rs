//! Each stage of a build, for each preset.
//!
//! A stage cannot run alone, and one build times them all. So the stages share their builds: each
//! takes its samples from the same eleven, the first being Criterion's warm-up.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use w3c3::Preset;
use w3c3_benches::fixture::Fixture;
use w3c3_benches::stages::timed_build;

/// Leaves Criterion time for just one iteration in a sample.
const NO_TIME: Duration = Duration::from_nanos(1);

fn main() -> anyhow::Result<()> {
    let criterion = Criterion::default().warm_up_time(NO_TIME).measurement_time(NO_TIME);
    let mut criterion = criterion.sample_size(10).configure_from_args();
    let fixture = Fixture::from_environment()?;
    for preset in [Preset::Default, Preset::Paper] {
        let (builder, path) = fixture.builder(preset);
        let build = || -> w3c3::Result<_> {
            let mut stages = timed_build(builder.clone(), &path)?;
            stages.push(("Whole".into(), stages.iter().map(|stage| stage.1).sum()));
            Ok(stages)
        };
        let mut builds = vec![build()?];
        let mut group = criterion.benchmark_group(format!("{}/{preset}/build", fixture.name));
        group.sampling_mode(SamplingMode::Flat);
        for (stage, (name, _)) in builds[0].clone().into_iter().enumerate() {
            let mut unused = 0..;
            group.bench_function(name, |bencher| {
                bencher.iter_custom(|iterations| {
                    let time = |number: usize| {
                        if number == builds.len() {
                            builds.push(build().expect("the first build succeeded"));
                        }
                        builds[number][stage].1
                    };
                    unused.by_ref().take(iterations as usize).map(time).sum()
                });
            });
        }
    }
    criterion.final_summary();
    Ok(())
}
