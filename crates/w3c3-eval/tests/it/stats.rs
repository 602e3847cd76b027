//! Expected values are from SciPy 1.17. It has neither Bonett and Wright's interval nor Williams's
//! test, so those are the published formulas over its correlations and distributions.

use w3c3_combine::pearson;
use w3c3_eval::stats::*;

const A: [f64; 12] = [0.9, 0.7, 0.5, 0.3, 0.3, 0.0, 0.6, 0.4, 0.0, 0.8, 0.2, 0.55];
const B: [f64; 12] = [0.8, 0.0, 0.6, 0.1, 0.3, 0.0, 0.3, 0.7, 0.0, 0.5, 0.4, 0.1];
const HUMAN: [f64; 12] = [9.5, 6.0, 6.0, 4.5, 2.0, 1.5, 7.5, 5.0, 0.5, 7.0, 4.0, 8.0];

#[test]
fn correlations_and_intervals_agree_with_scipy() {
    let show = |method| {
        let Correlation { value, interval } = Correlation::new(method, &A, &HUMAN).unwrap();
        format!("{value:.7} {:.7?}", interval.unwrap())
    };
    assert_eq!(show(Method::Pearson), "0.9126363 [0.7112739, 0.9755700]");
    assert_eq!(show(Method::Spearman), "0.9138854 [0.6485221, 0.9811876]");
}

#[test]
fn williams_test_agrees_with_scipy() {
    let r = |x: &[f64], y: &[f64]| pearson(x, y).unwrap();
    let Difference { t, p, .. } =
        Difference::new(r(&A, &HUMAN), r(&B, &HUMAN), r(&A, &B), 12).unwrap();
    assert_eq!(format!("{t:.7} {p:.7}"), "2.7677080 0.0218352");
}

#[test]
fn what_is_undefined_is_none() {
    assert_eq!(Correlation::new(Method::Pearson, &[0.0; 12], &HUMAN), None);
    assert_eq!(Correlation::new(Method::Pearson, &A[..3], &HUMAN[..3]).unwrap().interval, None);
    assert_eq!(Difference::new(0.5, 0.5, 1.0, 100), None);
    assert_eq!(Difference::new(0.5, 0.4, 0.3, 3), None);
}
