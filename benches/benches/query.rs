//! Each query by COALS, ESA, WLM and W3C3, on an index of each preset.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use w3c3::Preset;
use w3c3_benches::cases::cases;
use w3c3_benches::fixture::Fixture;
use w3c3_benches::latency::Latency;
use w3c3_benches::workload::Workload;

const BUDGET: Duration = Duration::from_secs(1);

fn main() -> anyhow::Result<()> {
    let criterion = Criterion::default().warm_up_time(BUDGET / 4).measurement_time(BUDGET);
    let mut criterion = criterion.sample_size(20).nresamples(10_000).configure_from_args();
    let fixture = Fixture::from_environment()?;
    for preset in [Preset::Default, Preset::Paper] {
        let (builder, path) = fixture.builder(preset);
        let index = builder.build(path)?;
        let workload = Workload::draw(&index)?;
        let mut group = criterion.benchmark_group(format!("{}/{preset}", fixture.name));
        group.sampling_mode(SamplingMode::Flat);
        for mut case in cases(&index, &workload)? {
            let mut selected = false;
            group.bench_function(case.to_string(), |bencher| {
                selected = true;
                bencher.iter(|| case.run().expect("the index is sound"));
            });
            if selected {
                let Latency { median, p99, calls } = Latency::measure(BUDGET, || case.run())?;
                println!("{:24}median {median:.2?}, 99th percentile {p99:.2?}, of {calls}\n", "");
            }
        }
    }
    criterion.final_summary();
    Ok(())
}
