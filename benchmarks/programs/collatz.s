# collatz.minim for SPIM, with every variable in a register.
main:   li    $v0, 5
        syscall
        move  $t0, $v0
        li    $a0, 0
        li    $t3, 1
chain:  blez  $t0, done
        move  $t1, $t0
        addiu $t0, $t0, -1
step:   beq   $t1, $t3, chain
        addiu $a0, $a0, 1
        andi  $t2, $t1, 1
        bnez  $t2, odd
        sra   $t1, $t1, 1
        j     step
odd:    sll   $t2, $t1, 1
        addu  $t1, $t1, $t2
        addiu $t1, $t1, 1
        j     step
done:   li    $v0, 1
        syscall
        jr    $ra
